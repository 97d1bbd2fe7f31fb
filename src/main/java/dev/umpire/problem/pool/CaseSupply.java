package dev.umpire.problem.pool;

import dev.umpire.judge.CaseMaker;
import dev.umpire.judge.Game;
import dev.umpire.judge.PackagePrograms;
import dev.umpire.judge.ProblemFault;
import dev.umpire.platform.DataFolder;
import dev.umpire.platform.Scratch;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.Waiting;
import dev.umpire.platform.jobs.Job;
import dev.umpire.problem.Outline;
import dev.umpire.problem.Problems;
import dev.umpire.problem.drill.Drill;
import dev.umpire.problem.revision.RevisionPrograms;
import dev.umpire.problemformat.DrillRules;
import dev.umpire.problemformat.Mode;
import dev.umpire.problemformat.Part;
import dev.umpire.problemformat.testdata.TestCase;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.Optional;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Makes cases for the pools, and backs off from a part whose programs keep failing. */
@Singleton
public final class CaseSupply {
    private static final Duration BACKOFF = Duration.ofSeconds(60);

    /** Used after a fault of the server, such as a full disk, which other nodes may not share. */
    private static final Duration SHORT_BACKOFF = Duration.ofSeconds(3);

    private static final Logger LOG = Logger.getLogger(CaseSupply.class);

    /** A generator that fails on a rare seed costs nobody anything. */
    private static final int SEEDS_TO_TRY = 3;

    /** A part whose every input is a drill is no secret anyway, and its students must still get one. */
    private static final int SEEDS_TO_AVOID_DRILLS = 30;

    private final SecureRandom random = new SecureRandom();

    private final Problems problems;
    private final RevisionPrograms programs;
    private final CasePool pools;
    private final DataFolder data;
    private final Waiting waiting;
    private final PoolStates states;
    private final MeterRegistry metrics;

    CaseSupply(
            Problems problems,
            RevisionPrograms programs,
            CasePool pools,
            DataFolder data,
            Waiting waiting,
            PoolStates states,
            MeterRegistry metrics) {
        this.problems = problems;
        this.programs = programs;
        this.pools = pools;
        this.data = data;
        this.waiting = waiting;
        this.states = states;
        this.metrics = metrics;
    }

    /** Names the topic that is signalled when a case has been added, or when none will be. */
    static String topic(PoolId pool) {
        return "pool " + pool.key();
    }

    /** Adds a case to the pool. Returns false if that failed, and then the pool backs off. */
    public boolean addOne(PoolId pool, Job.Urgency urgency) throws InterruptedException {
        Optional<Duration> backoff = tryToAdd(pool, urgency);
        backoff.ifPresent(time -> states.backOff(pool, time));
        waiting.signal(topic(pool));
        return backoff.isEmpty();
    }

    /** Returns how long to back off, or nothing if a case was added. */
    private Optional<Duration> tryToAdd(PoolId pool, Job.Urgency urgency) throws InterruptedException {
        long started = System.nanoTime();
        for (int tried = 1; ; tried++) {
            long seed = random.nextLong(Long.MAX_VALUE) + 1;
            try (Scratch scratch = Scratch.in(data)) {
                PackagePrograms own = programs.of(pool.revisionId(), urgency);
                Part part = own.problem().part(pool.part()).orElseThrow();
                TestCase made = new CaseMaker(own, scratch.folder()).make(part, seed);
                if (tried > SEEDS_TO_AVOID_DRILLS || !isDrill(pool, made)) {
                    pools.add(pool, seed, made, opening(own, made, scratch.folder()));
                    return Optional.empty();
                }
            } catch (ProblemFault | IOException e) {
                String slug = problems.outline(pool.revisionId()).slug();
                metrics.counter("umpire.case.faults", "problem", slug).increment();
                LOG.errorf(
                        "No case could be made for part %s of %s with the seed %s: %s",
                        pool.part(), slug, seed, e.getMessage());
                // A program that hangs gets no second seed, and a backoff ten times as long as it ran.
                Duration longBackoff =
                        Duration.ofNanos(System.nanoTime() - started).multipliedBy(10);
                if (longBackoff.compareTo(BACKOFF) > 0) {
                    return Optional.of(longBackoff);
                }
                if (tried >= SEEDS_TO_TRY) {
                    return Optional.of(e instanceof IOException ? SHORT_BACKOFF : BACKOFF);
                }
            }
        }
    }

    private boolean isDrill(PoolId pool, TestCase made) throws IOException {
        Outline problem = problems.outline(pool.revisionId());
        return problem.hasDrills()
                && Files.size(made.input()) <= DrillRules.LARGEST
                && Transactions.call(() -> Drill.hasInput(problem.problemId(), Files.readAllBytes(made.input())));
    }

    private static @Nullable String opening(PackagePrograms own, TestCase made, Path folder)
            throws ProblemFault, IOException, InterruptedException {
        if (!own.problem().modes().contains(Mode.PLAY)) {
            return null;
        }
        try (Game game = Game.start(own, made, folder)) {
            return game.opening();
        }
    }
}
