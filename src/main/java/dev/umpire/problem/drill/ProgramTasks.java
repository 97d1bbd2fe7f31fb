package dev.umpire.problem.drill;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.umpire.judge.PackagePrograms;
import dev.umpire.judge.ProblemFault;
import dev.umpire.judge.cases.DrillCases;
import dev.umpire.judge.cases.JudgedCases;
import dev.umpire.judge.cases.Samples;
import dev.umpire.judge.cases.SecretCases;
import dev.umpire.judge.source.ProgramTask;
import dev.umpire.platform.Sql;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.jobs.Job;
import dev.umpire.problem.Outline;
import dev.umpire.problem.Problem;
import dev.umpire.problem.revision.Revision;
import dev.umpire.problem.revision.RevisionPrograms;
import dev.umpire.problemformat.Timing;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.problemformat.testdata.TestData;
import dev.umpire.problemformat.yaml.UmpireYaml;
import dev.umpire.run.Folders;
import dev.umpire.run.build.CachedFolder;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.FileUtils;

/** Gathers all that a revision's programs are judged on. The first call makes the cases, and this node's disk keeps them. */
@Singleton
public final class ProgramTasks {
    /** A task, with all that it was gathered from. Gathering reads every drill and stored input, so it is not repeated. */
    private record Kept(
            PackagePrograms unpacked,
            List<Long> drillIds,
            Optional<Integer> held,
            List<String> stamps,
            ProgramTask task) {}

    private static final String DRILLS =
            "select id from drills where revision_id = ? and input is not null order by id";
    private static final int KEPT_IN_MEMORY = 100;
    private static final String DRILL_FOLDER = "drills-";

    private final Cache<Long, Kept> kept =
            Caffeine.newBuilder().maximumSize(KEPT_IN_MEMORY).build();
    private final RevisionPrograms programs;
    private final DrillMaker drills;
    private final Map<Long, Lock> locks = new ConcurrentHashMap<>();

    ProgramTasks(RevisionPrograms programs, DrillMaker drills) {
        this.programs = programs;
        this.drills = drills;
    }

    /** Gives the same instance for as long as the revision's drills and its files on this node stay the same. */
    @SuppressWarnings("ReferenceEquality") // A package that has been unpacked again is a new instance.
    public ProgramTask of(Outline revision) throws ProblemFault, IOException, InterruptedException {
        long id = revision.revisionId();
        PackagePrograms own = programs.of(id, Job.Urgency.VERDICT_WAITS);
        Lock lock = locks.computeIfAbsent(id, unused -> new ReentrantLock());
        lock.lockInterruptibly();
        try {
            // These are read first, so that a change during the gathering is noticed by the next call.
            List<Long> drillIds = Sql.read(DRILLS, row -> row.getLong(1), id);
            Optional<Integer> held = Transactions.call(() -> Revision.heldDrillsOf(id));
            Kept known = kept.getIfPresent(id);
            if (known == null
                    || known.unpacked() != own
                    || !known.drillIds().equals(drillIds)
                    || !known.held().equals(held)
                    || !known.stamps().equals(stampsOf(known.task()))) {
                ProgramTask task = gather(revision, own);
                known = new Kept(own, drillIds, held, stampsOf(task), task);
                kept.put(id, known);
            }
            return known.task();
        } finally {
            lock.unlock();
        }
    }

    /** Whether one of a task's cases is a sample or is made of drills. A drill's name does not tell, since a secret case may have any. */
    public static boolean isPublic(ProgramTask task, TestCase testCase) {
        Path folder = requireNonNull(testCase.input().getParent());
        return testCase.name().startsWith(TestData.SAMPLE + "/")
                || (cacheOf(task.programs()).equals(folder.getParent())
                        && folder.getFileName().toString().startsWith(DRILL_FOLDER));
    }

    private static Path cacheOf(PackagePrograms own) {
        return own.problem().root().resolveSibling("cases");
    }

    /** The size and the time of each case's files, which are 0 for a file that is gone. */
    private static List<String> stampsOf(ProgramTask task) {
        return task.cases()
                .cases()
                .flatMap(testCase -> Stream.of(testCase.input(), testCase.answer()))
                .map(Path::toFile)
                .map(file -> file.length() + " " + file.lastModified())
                .toList();
    }

    private ProgramTask gather(Outline revision, PackagePrograms unpacked)
            throws ProblemFault, IOException, InterruptedException {
        Path cache = cacheOf(unpacked);
        PackagePrograms own = Samples.addTo(unpacked, cache);
        JudgedCases cases = JudgedCases.of(
                own.problem(), SecretCases.cachedIn(cache, own, secretOf(revision)), drillsOf(revision, own, cache));
        return new ProgramTask(own, cases, requireNonNullElse(revision.timeLimit(), Timing.FALLBACK));
    }

    /** All revisions share the secret, so that correcting a statement does not change the cases. */
    public static String secretOf(Outline revision) {
        return Transactions.call(() -> Problem.<Problem>findById(revision.problemId()).caseSecret);
    }

    /** These are the very drills that students get, and not others like them. */
    private Map<String, List<TestCase>> drillsOf(Outline revision, PackagePrograms own, Path cache)
            throws ProblemFault, IOException, InterruptedException {
        if (!revision.hasDrills()
                || Transactions.call(() -> Revision.heldDrillsOf(revision.revisionId()))
                        .isEmpty()) {
            return Map.of();
        }
        List<Drill> all = completeStock(revision, own).made();
        // Publishing hands drills over from another revision, so the same revision may come to have others.
        String ids = all.stream().map(drill -> Long.toString(drill.id)).collect(Collectors.joining(" "));
        CachedFolder folder = new CachedFolder(
                cache.resolve(DRILL_FOLDER + DigestUtils.sha256Hex(ids).substring(0, 16)));
        if (!folder.isWhole()) {
            Path work = cache.resolve("partial");
            FileUtils.deleteQuietly(work.toFile());
            List<DrillCases.Drill> texts = new ArrayList<>();
            for (Drill drill : all) {
                texts.add(DrillCases.Drill.of(drill.input(), drill.answer()));
            }
            Path copy = Folders.make(work.resolve("drills"));
            DrillCases.write(own, texts, copy, work);
            folder.replaceWith(copy);
            FileUtils.deleteDirectory(work.toFile());
        }
        return DrillCases.read(own.problem(), folder.path());
    }

    private DrillStock completeStock(Outline revision, PackagePrograms own)
            throws ProblemFault, IOException, InterruptedException {
        DrillStock stock = DrillStock.of(revision.revisionId());
        while (!stock.isComplete()) {
            int tried = stock.tried().size();
            stock = drills.addTo(stock, revision, own);
            if (stock.tried().size() == tried) {
                throw new ProblemFault(UmpireYaml.PATH, "No drill could be made. The server's log has the cause.");
            }
        }
        return stock;
    }
}
