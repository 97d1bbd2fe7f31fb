package dev.umpire.grading.counterexample;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.umpire.counterexample.Budget;
import dev.umpire.counterexample.Disclosure;
import dev.umpire.counterexample.SearchBase;
import dev.umpire.judge.Bytes;
import dev.umpire.judge.ProblemFault;
import dev.umpire.judge.source.ProgramTask;
import dev.umpire.platform.DataFolder;
import dev.umpire.platform.Scratch;
import dev.umpire.problem.Outline;
import dev.umpire.problem.drill.Drill;
import dev.umpire.problem.drill.DrillStock;
import dev.umpire.problem.drill.ProgramTasks;
import dev.umpire.problemformat.DrillRules;
import dev.umpire.problemformat.Part;
import dev.umpire.problemformat.testdata.TestCase;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.LongPredicate;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Keeps what all searches on a revision share, for the revisions that this node has searched on lately. */
@Singleton
public final class SearchBases {
    /**
     * A base with what may be shown by a search on it.
     *
     * @param task what the revision's programs are judged on
     */
    public record Ready(ProgramTask task, SearchBase base, Disclosure disclosure) {}

    /** {@code sharedTests} are those of the inputs that are the same for everybody, which never cease to be open. */
    private record Kept(ProgramTask task, SearchBase base, Set<Long> sharedTests) {}

    private static final int KEPT_IN_MEMORY = 40;

    private final Cache<Long, Kept> kept =
            Caffeine.newBuilder().maximumSize(KEPT_IN_MEMORY).build();
    private final Map<Long, Lock> locks = new ConcurrentHashMap<>();
    private final ProgramTasks tasks;
    private final OpenInputs openInputs;
    private final DataFolder data;

    SearchBases(ProgramTasks tasks, OpenInputs openInputs, DataFolder data) {
        this.tasks = tasks;
        this.openInputs = openInputs;
        this.data = data;
    }

    /** Prepares for work whose result is not stored. {@code pause} is called before each open input that is indexed. */
    public Ready of(Outline revision, Budget.Pause pause) throws ProblemFault, IOException, InterruptedException {
        return of(revision, new SecretCaseQuota(revision.problemId()), pause);
    }

    Ready of(Outline revision, SecretCaseQuota quota, Budget.Pause pause)
            throws ProblemFault, IOException, InterruptedException {
        Kept known = kept(revision);
        SearchBase base = known.base();
        openInputs.catchUp(revision.problemId(), base.layoutKey(), base::testsOf, pause);
        LongPredicate isOpen = test ->
                known.sharedTests().contains(test) || openInputs.have(revision.problemId(), base.layoutKey(), test);
        return new Ready(known.task(), base, new StoredDisclosure(revision, isOpen, quota));
    }

    @SuppressWarnings("ReferenceEquality") // A task is a new instance exactly when something in it has changed.
    private Kept kept(Outline revision) throws ProblemFault, IOException, InterruptedException {
        Lock lock = locks.computeIfAbsent(revision.revisionId(), unused -> new ReentrantLock());
        lock.lockInterruptibly();
        try {
            ProgramTask task = tasks.of(revision);
            Kept known = kept.getIfPresent(revision.revisionId());
            if (known == null || known.task() != task || !known.base().isWhole()) {
                known = make(revision, task);
                kept.put(revision.revisionId(), known);
            }
            return known;
        } finally {
            lock.unlock();
        }
    }

    private Kept make(Outline revision, ProgramTask task) throws IOException, InterruptedException {
        List<String> drills = new ArrayList<>();
        for (Drill drill : DrillStock.of(revision.revisionId()).made()) {
            drills.add(drill.input().head(DrillRules.LARGEST, UTF_8));
        }
        ProgramTask polite = new ProgramTask(task.programs().inBackground(), task.cases(), task.timeLimit());
        SearchBase base;
        try (Scratch scratch = Scratch.in(data)) {
            base = SearchBase.of(polite, drills, ProgramTasks.secretOf(revision), scratch.folder());
        }
        Set<Long> sharedTests = new HashSet<>();
        for (TestCase shared : sharedCases(task)) {
            LongStream.of(base.testsOf(Bytes.of(shared.input()))).forEach(sharedTests::add);
        }
        return new Kept(task, base, sharedTests);
    }

    /** The cases of the parts that give everybody the same input. */
    static List<TestCase> sharedCases(ProgramTask task) {
        return task.programs().problem().parts().stream()
                .flatMap(part ->
                        part.inputs() instanceof Part.Fixed fixed ? Stream.of(fixed.testCase()) : Stream.empty())
                .toList();
    }
}
