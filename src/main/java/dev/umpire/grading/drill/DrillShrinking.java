package dev.umpire.grading.drill;

import dev.umpire.account.Caller;
import dev.umpire.counterexample.Stressing;
import dev.umpire.grading.counterexample.CounterexampleView;
import dev.umpire.grading.counterexample.SearchBases;
import dev.umpire.judge.ProblemFault;
import dev.umpire.platform.Fields;
import dev.umpire.platform.RateLimit;
import dev.umpire.platform.RateLimits;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Scratch;
import dev.umpire.problem.Outline;
import dev.umpire.problem.drill.Drill;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Shrinks a drill that a student's program gets wrong on their own computer. It stores nothing between the steps. */
@Singleton
public final class DrillShrinking {
    /** What the program has done so far: first on the drill, and then on each input that was asked for. */
    public record ShrinkRequest(@Nullable List<@Nullable ShrinkRun> runs) {}

    /** {@code fault} says how the run failed, and is null if it ended well. */
    public record ShrinkRun(
            @Nullable String input,
            @Nullable String output,
            @Nullable String fault) {}

    /**
     * What follows from the runs so far.
     *
     * @param next the input to run next; null when the shrinking has ended
     * @param smallest null until then, and if the drill did not fail
     */
    public record ShrinkStep(
            @Nullable String next, @Nullable CounterexampleView smallest) {}

    private static final Logger LOG = Logger.getLogger(DrillShrinking.class);
    private static final Duration LONGEST_INDEXING = Duration.ofSeconds(5);

    private final Drills drills;
    private final SearchBases bases;
    private final RateLimit rate;

    DrillShrinking(Drills drills, SearchBases bases, RateLimits limits) {
        this.drills = drills;
        this.bases = bases;
        this.rate = limits.create("steps of shrinking for this account", 400, Duration.ofSeconds(1));
    }

    /** It blocks, so it must run on a worker thread. */
    ShrinkStep next(Caller caller, Drills.Source source, long id, ShrinkRequest request) {
        Outline problem = drills.allowedToShrink(caller, source);
        Drill drill = Drills.drill(problem, id);
        List<Stressing.LocalRun> runs = runsOf(request);
        rate.take(caller.username());
        try {
            Stressing.Step step = drills.runs().inTurn(() -> step(problem, drill, runs));
            return new ShrinkStep(step.next(), step.smallest() == null ? null : CounterexampleView.of(step.smallest()));
        } catch (ProblemFault | IOException | InterruptedException e) {
            LOG.errorf("Drill %s of %s could not be shrunk: %s", Long.toString(id), problem.slug(), e.getMessage());
            throw Refusal.wrongState("The judge cannot shrink this drill, through no fault of yours.");
        }
    }

    private Stressing.Step step(Outline problem, Drill drill, List<Stressing.LocalRun> runs)
            throws ProblemFault, IOException, InterruptedException {
        long started = System.nanoTime();
        SearchBases.Ready ready = bases.of(problem, () -> {
            if (System.nanoTime() - started > LONGEST_INDEXING.toNanos()) {
                throw Refusal.unavailable("The judge is still preparing to shrink drills.", Duration.ofSeconds(1));
            }
        });
        try (Scratch scratch = Scratch.in(drills.data())) {
            return Stressing.next(ready.base(), drill.input().text(), runs, ready.disclosure(), scratch.folder());
        }
    }

    private static List<Stressing.LocalRun> runsOf(ShrinkRequest request) {
        List<@Nullable ShrinkRun> sent = Fields.required("runs", request.runs());
        if (sent.size() > Stressing.MOST_RUNS) {
            throw Refusal.invalidField("runs", "may have at most " + Stressing.MOST_RUNS + " entries.");
        }
        List<Stressing.LocalRun> runs = new ArrayList<>();
        for (ShrinkRun run : sent) {
            if (run == null || run.input() == null || run.output() == null) {
                throw Refusal.invalidField("runs", "must each have an input and an output.");
            }
            runs.add(new Stressing.LocalRun(run.input(), run.output(), run.fault()));
        }
        return runs;
    }
}
