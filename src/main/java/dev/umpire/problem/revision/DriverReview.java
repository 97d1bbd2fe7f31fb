package dev.umpire.problem.revision;

import dev.umpire.judge.Bytes;
import dev.umpire.judge.OfferedLanguages;
import dev.umpire.platform.DataFolder;
import dev.umpire.platform.Scratch;
import dev.umpire.platform.Sql;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.storage.ContentStore;
import dev.umpire.problemformat.Findings;
import dev.umpire.problemformat.InvalidPackage;
import dev.umpire.problemformat.archive.PackageZip;
import io.quarkus.runtime.StartupEvent;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.interceptor.Interceptor;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jboss.logging.Logger;

/**
 * Narrows the languages of revisions that were stored without a look at their drivers. Each is read once, before anything
 * can cache its outline.
 */
@Singleton
record DriverReview(ContentStore contents, DataFolder data) {
    private static final Logger LOG = Logger.getLogger(DriverReview.class);

    private static final String UNREAD =
            "select id from revisions where not drivers_read and status = 'PASSED' and languages = '{}' order by id";

    void reviewAll(@Observes @Priority(Interceptor.Priority.APPLICATION) StartupEvent event) {
        for (long id : Sql.read(UNREAD, row -> row.getLong(1))) {
            try {
                Object codes = languagesOf(id).toArray(String[]::new);
                Sql.executeAnywhere("update revisions set languages = ?, drivers_read = true where id = ?", codes, id);
            } catch (InvalidPackage | IOException e) {
                LOG.errorf("The stored package of revision %d cannot be read: %s", id, e.getMessage());
            }
        }
    }

    private List<String> languagesOf(long revisionId) throws InvalidPackage, IOException {
        Optional<Revision> revision = Transactions.call(() -> Revision.<Revision>findByIdOptional(revisionId));
        if (revision.isEmpty()) {
            return List.of();
        }
        Bytes archive = () -> contents.open(revision.get().archive);
        try (Scratch scratch = Scratch.in(data);
                PackageZip zip =
                        PackageZip.open(archive.saveAs(scratch.folder().resolve("package.zip")), new Findings())) {
            return OfferedLanguages.byDrivers(zip.paths());
        }
    }
}
