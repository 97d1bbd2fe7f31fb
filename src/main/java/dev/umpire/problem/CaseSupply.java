package dev.umpire.problem;

import dev.umpire.judge.CaseMaker;
import dev.umpire.judge.Game;
import dev.umpire.judge.PackagePrograms;
import dev.umpire.judge.ProblemFault;
import dev.umpire.platform.DataFolder;
import dev.umpire.platform.Scratch;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.Waiting;
import dev.umpire.platform.jobs.Job;
import dev.umpire.problemformat.Mode;
import dev.umpire.problemformat.Part;
import dev.umpire.problemformat.TestCase;
import dev.umpire.problemformat.UmpireYaml;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Makes cases for the pools, and rests a part whose programs keep failing. */
@Singleton
final class CaseSupply {
    static final Duration REST = Duration.ofSeconds(60);

    private static final Logger LOG = Logger.getLogger(CaseSupply.class);

    /** A generator that fails on a rare seed costs nobody anything. */
    private static final int SEEDS_TO_TRY = 3;

    /** A part whose every input is a drill is no secret anyway, and its students must still get one. */
    private static final int SEEDS_TO_AVOID_DRILLS = 30;

    private final SecureRandom random = new SecureRandom();
    private final Map<PoolId, Instant> restingUntil = new ConcurrentHashMap<>();
    private final Problems problems;
    private final RevisionPrograms programs;
    private final CasePool pools;
    private final DataFolder data;
    private final Waiting waiting;
    private final InstantSource clock;
    private final MeterRegistry metrics;

    CaseSupply(
            Problems problems,
            RevisionPrograms programs,
            CasePool pools,
            DataFolder data,
            Waiting waiting,
            InstantSource clock,
            MeterRegistry metrics) {
        this.problems = problems;
        this.programs = programs;
        this.pools = pools;
        this.data = data;
        this.waiting = waiting;
        this.clock = clock;
        this.metrics = metrics;
    }

    /** Signalled when a case has been added, or when none will be. */
    static String topic(PoolId pool) {
        return "pool " + pool.key();
    }

    boolean isResting(PoolId pool) {
        return clock.instant().isBefore(restingUntil.getOrDefault(pool, Instant.MIN));
    }

    void addOne(PoolId pool, Job.Urgency urgency) throws InterruptedException {
        long started = System.nanoTime();
        for (int tried = 1; !isResting(pool); tried++) {
            long seed = random.nextLong(Long.MAX_VALUE) + 1;
            try (Scratch scratch = Scratch.in(data)) {
                PackagePrograms own = programs.of(pool.revisionId(), urgency);
                Part part = own.problem().part(pool.part()).orElseThrow();

                TestCase made = new CaseMaker(own, scratch.folder()).make(part, seed);
                if (tried <= SEEDS_TO_AVOID_DRILLS && isDrill(pool, made)) {
                    continue;
                }
                pools.add(pool, seed, made, opening(own, made, scratch.folder()));
                break;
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
                    restingUntil.put(pool, clock.instant().plus(longRest));
                } else if (tried >= SEEDS_TO_TRY) {
                    restingUntil.put(pool, clock.instant().plus(REST));
                }
            }
        }
        waiting.signal(topic(pool));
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
