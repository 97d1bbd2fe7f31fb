package dev.umpire.counterexample;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.judge.Bytes;
import dev.umpire.judge.Outcome;
import dev.umpire.judge.Verdict;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.shrink.Shrinker;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Shrinks a drill for a program that runs on the student's own computer. The server chooses each input, so the student can
 * steer no more than a program can. It keeps no state, but replays the shrinker over the runs so far.
 */
public final class Stressing implements Shrinker.Test {
    public static final int MOST_RUNS = 80;

    /**
     * What the student's program did on one input.
     *
     * @param fault how it failed to end well; null if it did
     */
    public record LocalRun(
            String input, String output, @Nullable String fault) {}

    /**
     * What to do next.
     *
     * @param next the input to run, or null at the end
     * @param smallest at the end, the smallest failure; null if the drill did not fail
     */
    public record Step(@Nullable String next, @Nullable Counterexample smallest) {}

    private final SearchBase base;
    private final Guard guard;
    private final List<LocalRun> runs;
    private final Path folder;
    private final Deque<Counterexample> failures = new ArrayDeque<>();
    private @Nullable String next;
    private int asked;

    private Stressing(SearchBase base, List<LocalRun> runs, Disclosure disclosure, Path folder) {
        this.base = base;
        this.guard = new Guard(base, disclosure);
        this.runs = runs;
        this.folder = folder;
    }

    /** Works in the scratch folder {@code folder}. A run on an input that was not asked for is ignored. */
    public static Step next(SearchBase base, String drillInput, List<LocalRun> runs, Disclosure disclosure, Path folder)
            throws IOException, InterruptedException {
        Stressing replay = new Stressing(base, runs, disclosure, folder);
        if (replay.failsOn(drillInput, base.reference.caseOf(drillInput, base.widest, folder)) && base.canValidate) {
            Shrinker.shrink(base.model, drillInput, replay);
        }
        if (replay.next != null) {
            return new Step(replay.next, null);
        }
        for (Counterexample failure : replay.failures) {
            Optional<TestCase> made = base.reference.caseOf(failure.input(), base.widest, folder);
            if (failure.input().equals(drillInput)
                    || (made.isPresent() && base.reference.isUndisputed(made.get(), folder))) {
                return new Step(null, failure);
            }
        }
        return new Step(null, null);
    }

    /** Even a verdict tells something of the answer, so an input that may not be shown is not asked for. */
    @Override
    public boolean fails(String input) throws IOException, InterruptedException {
        return guard.allows(input, null) && failsOn(input, base.validCase(input, List.of(base.widest), folder));
    }

    private boolean failsOn(String input, Optional<TestCase> answered) throws IOException, InterruptedException {
        TestCase made = answered.orElse(null);
        if (made == null || !Shown.fits(made)) {
            return false;
        }
        asked++;
        LocalRun run = runs.stream()
                .filter(one -> one.input().equals(input))
                .findFirst()
                .orElse(null);
        if (run == null) {
            next = input;
            return false;
        }
        Bytes output = Bytes.of(run.output());
        Outcome outcome = run.fault() != null
                ? new Outcome(Verdict.RTE, run.fault(), null)
                : base.reference.judge(made, output, folder).orElse(Outcome.ACCEPTED);
        if (outcome.verdict() != Verdict.AC) {
            failures.addFirst(Shown.of(
                    base,
                    input,
                    made,
                    output,
                    outcome.verdict(),
                    requireNonNullElse(outcome.message(), "The output is wrong.")));
        }
        return outcome.verdict() != Verdict.AC;
    }

    @Override
    public boolean isSpent() {
        return next != null || asked >= MOST_RUNS;
    }
}
