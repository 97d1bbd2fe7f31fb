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
import dev.umpire.problemformat.Mode;
import dev.umpire.problemformat.Part;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.problemformat.yaml.UmpireYaml;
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

/** Makes cases for the pools, and rests a part whose programs keep failing. */
@Singleton
public final class CaseSupply {
    private static final Duration REST = Duration.ofSeconds(60);

    /** After a fault of ours, such as a full disk, which another node need not have. */
    private static final Duration SHORT_REST = Duration.ofSeconds(3);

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

    /** Signalled when a case has been added, or when none will be. */
    static String topic(PoolId pool) {
        return "pool " + pool.key();
    }

    /** False when it could not, and the pool now rests. */
    public boolean addOne(PoolId pool, Job.Urgency urgency) throws InterruptedException {
        Optional<Duration> rest = tryToAdd(pool, urgency);
        rest.ifPresent(time -> states.rest(pool, time));
        waiting.signal(topic(pool));
        return rest.isEmpty();
    }

    /** Empty once a case has been added, or else for how long to rest. */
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
                // A program that hangs gets no second seed, and rests for so long that it takes a tenth of the time.
                Duration longRest =
                        Duration.ofNanos(System.nanoTime() - started).multipliedBy(10);
                if (longRest.compareTo(REST) > 0) {
                    return Optional.of(longRest);
                }
                if (tried >= SEEDS_TO_TRY) {
                    return Optional.of(e instanceof IOException ? SHORT_REST : REST);
                }
            }
        }
    }

    private boolean isDrill(PoolId pool, TestCase made) throws IOException {
        Outline problem = problems.outline(pool.revisionId());
        return problem.hasDrills()
                && Files.size(made.input()) <= UmpireYaml.LARGEST_DRILL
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
