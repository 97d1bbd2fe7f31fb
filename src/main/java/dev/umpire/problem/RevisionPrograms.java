package dev.umpire.problem;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.judge.PackagePrograms;
import dev.umpire.platform.DataFolder;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.jobs.Job;
import dev.umpire.platform.storage.ContentStore;
import dev.umpire.problemformat.InvalidPackage;
import dev.umpire.problemformat.PackageArchive;
import dev.umpire.problemformat.PackageReader;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.run.Builder;
import dev.umpire.run.Folders;
import dev.umpire.run.Runner;
import dev.umpire.run.TrustedRunner;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.FileUtils;

/** Gets a revision's programs out of the database and onto this node's disk. */
@Singleton
public final class RevisionPrograms {
    private record Unpacked(ProblemPackage problem, Builder builder) {}

    private final DataFolder data;
    private final ContentStore contents;
    private final Map<Long, Unpacked> revisions = new ConcurrentHashMap<>();

    RevisionPrograms(DataFolder data, ContentStore contents) {
        this.data = data;
        this.contents = contents;
    }

    public PackagePrograms of(long revisionId, Job.Urgency urgency) throws IOException {
        Unpacked unpacked = revisions.get(revisionId);
        if (unpacked == null || !Files.isDirectory(unpacked.problem().root())) {
            unpacked = unpack(revisionId);
        }
        Runner runner = urgency == Job.Urgency.BACKGROUND ? TrustedRunner.background() : TrustedRunner.foreground();
        return new PackagePrograms(unpacked.problem(), unpacked.builder(), runner);
    }

    private synchronized Unpacked unpack(long revisionId) throws IOException {
        Revision revision = Transactions.call(() -> Revision.findById(revisionId));
        if (!revision.bundled) {
            throw new IllegalStateException("Revision " + revisionId + " is not trusted to run without a sandbox");
        }
        // The id alone would not do: the same data folder may later serve another database.
        Path home = data.cache().resolve(revisionId + "-" + revision.fingerprint.substring(0, 16));
        Path root = home.resolve("package");
        if (!Files.isDirectory(root)) {
            Path partial = home.resolve("partial");
            FileUtils.deleteDirectory(partial.toFile());
            PackageArchive.unpack(contents.open(revision.archive), partial);
            Folders.sync(partial);
            Files.move(partial, root, StandardCopyOption.ATOMIC_MOVE);
        }
        try {
            Unpacked read = new Unpacked(PackageReader.read(root), new Builder(root, home.resolve("built")));
            return requireNonNullElse(revisions.putIfAbsent(revisionId, read), read);
        } catch (InvalidPackage e) {
            throw new IOException("The copy of a package in " + root + " is damaged; delete it.", e);
        }
    }
}
