package dev.umpire.problem.revision;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.umpire.judge.Bytes;
import dev.umpire.judge.PackageCopy;
import dev.umpire.judge.PackagePrograms;
import dev.umpire.platform.DataFolder;
import dev.umpire.platform.Queries;
import dev.umpire.platform.Scratch;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.jobs.Job;
import dev.umpire.platform.storage.ContentStore;
import dev.umpire.problem.Toolchains;
import dev.umpire.problemformat.Findings;
import dev.umpire.problemformat.InvalidPackage;
import dev.umpire.problemformat.PackageReader;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.problemformat.archive.PackageZip;
import dev.umpire.run.Folders;
import dev.umpire.run.build.CachedFolder;
import dev.umpire.run.build.Toolchain;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** Gets a revision's programs out of the database and onto this node's disk. */
@Singleton
public final class RevisionPrograms {
    /** Names a revision's copy. The id alone would not do: the same data folder may later serve another database. */
    record Copy(long revisionId, String fingerprint) {
        Path homeIn(DataFolder data) {
            return data.cache().resolve("revision-" + revisionId + "-" + fingerprint.substring(0, 16));
        }
    }

    /** A package that has been read holds its statement and samples. */
    private static final int KEPT_IN_MEMORY = 100;

    private final DataFolder data;
    private final ContentStore contents;
    private final Toolchains toolchains;
    private final Cache<Long, PackagePrograms> revisions =
            Caffeine.newBuilder().maximumSize(KEPT_IN_MEMORY).build();
    private final Map<Long, Lock> unpacking = new ConcurrentHashMap<>();

    RevisionPrograms(DataFolder data, ContentStore contents, Toolchains toolchains) {
        this.data = data;
        this.contents = contents;
        this.toolchains = toolchains;
    }

    /** Before any job runs, drops the copies of revisions that are no longer published. */
    void pruneCache(@Observes StartupEvent event) throws IOException {
        List<Path> kept = Transactions.call(
                        () -> Queries.select(Copy.class, """
                        select r.id, r.fingerprint
                        from revisions r join problems p on p.published_revision_id = r.id""").list())
                .stream()
                .map(copy -> copy.homeIn(data))
                .toList();
        try (Stream<Path> cached = Files.list(data.cache())) {
            cached.filter(home -> !kept.contains(home) && !home.equals(data.languageCaches()))
                    .forEach(home -> FileUtils.deleteQuietly(home.toFile()));
        }
    }

    public PackagePrograms of(long revisionId, Job.Urgency urgency) throws IOException, InterruptedException {
        Lock lock = unpacking.computeIfAbsent(revisionId, unused -> new ReentrantLock());
        lock.lockInterruptibly();
        try {
            PackagePrograms programs = revisions.getIfPresent(revisionId);
            if (programs == null || !new CachedFolder(programs.problem().root()).isWhole()) {
                programs = unpack(Transactions.call(() -> Revision.findById(revisionId)));
                revisions.put(revisionId, programs);
            }
            return urgency == Job.Urgency.BACKGROUND ? programs.inBackground() : programs;
        } finally {
            lock.unlock();
        }
    }

    private PackagePrograms unpack(Revision revision) throws IOException, InterruptedException {
        Toolchain toolchain = toolchains.of(revision);
        Optional<String> defect = toolchain.defect();
        if (defect.isPresent()) {
            throw new IOException(defect.get());
        }
        Path home = new Copy(revision.id, revision.fingerprint).homeIn(data);
        CachedFolder root = new CachedFolder(home.resolve("package"));
        // The revision was accepted when it was stored, and stays so even if a later reader has more to say.
        Findings ignored = new Findings();
        if (!root.isWhole()) {
            Path partial = Folders.make(home).resolve("partial");
            FileUtils.deleteQuietly(partial.toFile());
            Bytes archive = () -> contents.open(revision.archive);
            try (Scratch scratch = Scratch.in(data);
                    PackageZip zip =
                            PackageZip.open(archive.saveAs(scratch.folder().resolve("package.zip")), ignored)) {
                PackageCopy.make(zip, partial, ignored);
            } catch (InvalidPackage e) {
                throw new IOException("The stored package of revision " + revision.id + " is damaged", e);
            }
            root.replaceWith(partial);
        }
        ProblemPackage problem = Transactions.call(() -> FirstReleaseRevisions.includes(revision.id))
                ? PackageReader.readAsFirstRelease(root.path().toAbsolutePath(), ignored)
                : PackageCopy.read(root.path(), ignored);
        // A test case that was deleted before the package was read would go unnoticed.
        if (!root.isWhole()) {
            throw new IOException("Something is deleting files from " + root.path());
        }
        return PackagePrograms.of(problem, home.resolve("built"), toolchain);
    }
}
