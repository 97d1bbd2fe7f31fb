package dev.umpire.problem;

import dev.umpire.judge.OutputJudge;
import dev.umpire.platform.DataFolder;
import dev.umpire.platform.Environment;
import dev.umpire.platform.Scratch;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.storage.ContentStore;
import dev.umpire.problemformat.Finding;
import dev.umpire.problemformat.InvalidPackage;
import dev.umpire.problemformat.PackageArchive;
import dev.umpire.problemformat.PackageReader;
import dev.umpire.problemformat.ProblemPackage;
import io.quarkus.hibernate.orm.panache.Panache;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Event;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jboss.logging.Logger;

/** Publishes the installation's own packages, each as a new revision whenever its files have changed. */
@Singleton
public final class BundledProblems {
    private static final Logger LOG = Logger.getLogger(BundledProblems.class);

    private final DataFolder data;
    private final ContentStore contents;
    private final InstantSource clock;
    private final Event<RevisionPublished> publications;

    BundledProblems(
            DataFolder data, ContentStore contents, InstantSource clock, Event<RevisionPublished> publications) {
        this.data = data;
        this.contents = contents;
        this.clock = clock;
        this.publications = publications;
    }

    /** A package with a mistake is reported and skipped: it must not keep the others, or its own past, offline. */
    void loadAll(@Observes StartupEvent event, Environment environment) throws IOException {
        List<Path> folders;
        try (Stream<Path> entries = Files.list(ProblemSettings.from(environment).folder())) {
            folders = entries.filter(Files::isDirectory)
                    .filter(folder -> !folder.getFileName().toString().startsWith("."))
                    .sorted()
                    .toList();
        }
        for (Path folder : folders) {
            try {
                load(folder);
            } catch (InvalidPackage e) {
                LOG.errorf("The package %s was not loaded:%n%s", folder, e.getMessage());
            } catch (IOException e) {
                LOG.errorf("The package %s could not be read: %s", folder, e);
            }
        }
    }

    /** Publishes the package under its folder's name, unless it is the same as when it was last loaded. */
    public void load(Path folder) throws InvalidPackage, IOException {
        String slug = folder.getFileName().toString();
        if (!Problem.isSlug(slug)) {
            throw new InvalidPackage(List.of(new Finding(
                    ".", "The folder's name is the problem's address: use lower-case letters, digits, - and _.")));
        }
        String fingerprint = PackageArchive.fingerprint(folder);
        if (Transactions.call(() -> isLatest(slug, fingerprint))) {
            return;
        }
        ProblemPackage read = PackageReader.read(folder);
        OutputJudge.checkFlags(read);
        try (Scratch scratch = Scratch.in(data)) {
            Path archive = scratch.folder().resolve("package.zip");
            PackageArchive.pack(folder, new BufferedOutputStream(Files.newOutputStream(archive)));
            Transactions.call(() -> publish(slug, fingerprint, read, archive)).ifPresent(number -> {
                LOG.infof("Published revision %d of %s", number, slug);
                publications.fire(new RevisionPublished(slug));
            });
        }
    }

    /** Gives the new revision's number; empty when another node was quicker. */
    private OptionalInt publish(String slug, String fingerprint, ProblemPackage read, Path archive) throws IOException {
        Problem problem = Problem.lock(slug);
        if (isLatest(slug, fingerprint)) {
            return OptionalInt.empty();
        }
        Revision revision = new Revision();
        revision.problemId = problem.id;
        revision.number = problem.nextRevisionNumber();
        revision.bundled = true;
        revision.fingerprint = fingerprint;
        revision.archive = contents.store(Files.newInputStream(archive));
        revision.createdAt = clock.instant();
        revision.describe(read);
        revision.persist();
        problem.publish(revision);
        return OptionalInt.of(revision.number);
    }

    /** In SQL, because the first query in HQL takes most of a second, for which a start need not wait. */
    private static boolean isLatest(String slug, String fingerprint) {
        return Panache.getSession()
                .createNativeQuery("""
                        select r.fingerprint from revisions r join problems p on p.id = r.problem_id
                        where p.slug = ?1 and r.bundled order by r.number desc limit 1""", String.class)
                .setParameter(1, slug)
                .list()
                .contains(fingerprint);
    }
}
