package dev.umpire.problem.drill;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.judge.PackagePrograms;
import dev.umpire.judge.ProblemFault;
import dev.umpire.judge.cases.DrillCases;
import dev.umpire.judge.cases.JudgedCases;
import dev.umpire.judge.cases.Samples;
import dev.umpire.judge.cases.SecretCases;
import dev.umpire.judge.source.ProgramTask;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.jobs.Job;
import dev.umpire.problem.Outline;
import dev.umpire.problem.Problem;
import dev.umpire.problem.revision.Revision;
import dev.umpire.problem.revision.RevisionPrograms;
import dev.umpire.problemformat.Timing;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.problemformat.yaml.UmpireYaml;
import dev.umpire.run.Folders;
import dev.umpire.run.build.CachedFolder;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.stream.Collectors;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.FileUtils;

/** Gathers all that a revision's programs are judged on. The first call makes the cases, and this node's disk keeps them. */
@Singleton
public final class ProgramTasks {
    private final RevisionPrograms programs;
    private final DrillMaker drills;
    private final Map<Long, Lock> locks = new ConcurrentHashMap<>();

    ProgramTasks(RevisionPrograms programs, DrillMaker drills) {
        this.programs = programs;
        this.drills = drills;
    }

    public ProgramTask of(Outline revision) throws ProblemFault, IOException, InterruptedException {
        PackagePrograms own = programs.of(revision.revisionId(), Job.Urgency.VERDICT_WAITS);
        Path cache = own.problem().root().resolveSibling("cases");
        Lock lock = locks.computeIfAbsent(revision.revisionId(), unused -> new ReentrantLock());
        lock.lockInterruptibly();
        try {
            own = Samples.addTo(own, cache);
            // All revisions share the secret, so that correcting a statement does not change the cases.
            String secret = Transactions.call(() -> Problem.<Problem>findById(revision.problemId()).caseSecret);
            JudgedCases cases = JudgedCases.of(
                    own.problem(), SecretCases.cachedIn(cache, own, secret), drillsOf(revision, own, cache));
            return new ProgramTask(own, cases, requireNonNullElse(revision.timeLimit(), Timing.FALLBACK));
        } finally {
            lock.unlock();
        }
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
        CachedFolder kept = new CachedFolder(
                cache.resolve("drills-" + DigestUtils.sha256Hex(ids).substring(0, 16)));
        if (!kept.isWhole()) {
            Path work = cache.resolve("partial");
            FileUtils.deleteQuietly(work.toFile());
            List<DrillCases.Drill> texts = new ArrayList<>();
            for (Drill drill : all) {
                texts.add(DrillCases.Drill.of(drill.input(), drill.answer()));
            }
            Path copy = Folders.make(work.resolve("drills"));
            DrillCases.write(own, texts, copy, work);
            kept.replaceWith(copy);
            FileUtils.deleteDirectory(work.toFile());
        }
        return DrillCases.read(own.problem(), kept.path());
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
