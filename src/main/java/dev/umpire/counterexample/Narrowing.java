package dev.umpire.counterexample;

import dev.umpire.judge.Verdict;
import dev.umpire.judge.mistake.Trial;
import dev.umpire.problemformat.DrillRules;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.shrink.Shrinker;
import dev.umpire.shrink.invent.Variation;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Shrinks one failing input, and confirms the smallest failure that may be shown. */
final class Narrowing implements Shrinker.Test {
    /** A counterexample with the run that it reports. */
    record Found(Counterexample shown, Trial trial) {}

    /** The share of the budget for making an input still simpler once it is tiny and may be shown. */
    private static final double POLISHING = 0.18;

    /** A program tells one bit with each run, so this bounds how much of the result it can dictate. */
    private static final int MOST_RUNS = 200;

    private static final int MOST_STEPS_ASIDE = 150;
    private static final int MOST_CONFIRMATIONS = 4;

    /** A program that failed and then passes is run this often in all before the input is dropped. */
    private static final int RUNS_TO_CONFIRM = 4;

    private final SearchBase base;
    private final Trials trials;
    private final Guard guard;
    private final @Nullable Origin origin;
    private final boolean timesOut;

    /** The failures that may be shown, the latest first. */
    private final List<String> allowed = new ArrayList<>();

    private BooleanSupplier isOver;
    private boolean isPolishing;
    private boolean metOpenTest;
    private boolean metSecret;
    private int runs;

    /** Unless the start {@code timesOut}, a timeout is not followed, since it is slow to try and to confirm. */
    Narrowing(
            SearchBase base,
            Trials trials,
            Guard guard,
            @Nullable Origin origin,
            boolean timesOut,
            BooleanSupplier isOver) {
        this.base = base;
        this.trials = trials;
        this.guard = guard;
        this.origin = origin;
        this.timesOut = timesOut;
        this.isOver = isOver;
    }

    /** {@code start} is valid, and the program has failed on it. */
    Optional<Found> from(String start) throws IOException, InterruptedException {
        note(start);
        String smallest = base.canValidate ? Shrinker.shrink(base.model, start, this) : start;
        if (base.canValidate && isTiny(smallest) && !allowed.stream().anyMatch(this::isTiny)) {
            Optional<String> aside = stepAside(smallest);
            if (aside.isPresent()) {
                Shrinker.shrink(base.model, aside.get(), this);
            }
        }
        // Under the short limit, the smallest timeouts may only be slow. So the list is tried in growing steps.
        for (int tried = 0; tried < Math.min(allowed.size(), MOST_CONFIRMATIONS) && trials.clock.mayFinish(); tried++) {
            int place = tried + 1 == MOST_CONFIRMATIONS
                    ? allowed.size() - 1
                    : Math.max(tried, tried * allowed.size() / (MOST_CONFIRMATIONS + 2));
            Optional<Found> found = confirm(allowed.get(place));
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }

    /** Confirms an input on which the program has failed, as it is. */
    Optional<Found> only(String input) throws IOException, InterruptedException {
        return guard.allows(input, origin) ? confirm(input) : Optional.empty();
    }

    /** An invented input may be slower for every solution than any that the author tried. */
    private boolean isFair(TestCase made) throws IOException, InterruptedException {
        return !timesOut
                || base.reference
                        .timeOn(made, trials.newFolder())
                        .filter(time -> time.compareTo(trials.limit()) <= 0)
                        .isPresent();
    }

    /** Whether no failure may be shown, and a short one has a test of an open input. */
    boolean isHiddenAsOpen() {
        return allowed.isEmpty() && metOpenTest;
    }

    /** Whether no failure may be shown, and a short one tells too much of a secret case. */
    boolean isHiddenAsSecret() {
        return allowed.isEmpty() && metSecret;
    }

    private boolean isTiny(String input) {
        return input.length() <= DrillRules.LARGEST
                && base.model
                        .read(input)
                        .filter(read -> base.model.sizeOf(read) <= Shrinker.TINY)
                        .isPresent();
    }

    private void note(String failing) {
        if (guard.allows(failing, origin)) {
            allowed.add(0, failing);
            if (!isPolishing && isTiny(failing)) {
                isPolishing = true;
                isOver = trials.clock.after(POLISHING);
            }
        } else if (failing.length() <= DrillRules.LARGEST) {
            metOpenTest |= origin == null && guard.hasOpenTest(failing);
            metSecret |= origin != null || guard.isSecretCase(failing);
        }
    }

    @Override
    public boolean fails(String input) throws IOException, InterruptedException {
        if (origin != null) {
            // Otherwise a program could remember the case, and spell it out in the values that it lets pass.
            trials.forget();
        }
        Optional<Trial> run = trials.onValid(input, timesOut);
        runs += run.isPresent() ? 1 : 0;
        boolean fails = run.filter(trial ->
                        trials.fails(trial) && (timesOut || trial.result().verdict() != Verdict.TLE))
                .isPresent();
        if (fails) {
            note(input);
        }
        return fails;
    }

    @Override
    public boolean isSpent() {
        return runs >= MOST_RUNS || isOver.getAsBoolean();
    }

    /** The smallest failure may not be shown, so this walks among its failing neighbours until one may. */
    private Optional<String> stepAside(String from) throws IOException, InterruptedException {
        RandomGenerator random = new SplittableRandom(base.seed);
        Set<String> seen = new HashSet<>(Set.of(from));
        String current = from;
        for (int step = 0; step < MOST_STEPS_ASIDE && !isSpent(); step++) {
            String next = Variation.plainOf(base.model, current, random);
            if (seen.add(next)
                    && isTiny(next)
                    && (origin == null || origin.flawsOf(next) <= origin.flawsOf(current))
                    && fails(next)) {
                current = next;
                if (allowed.indexOf(next) == 0) {
                    return Optional.of(next);
                }
            }
        }
        return Optional.empty();
    }

    private Optional<Found> confirm(String input) throws IOException, InterruptedException {
        TestCase made = trials.validCase(input).orElse(null);
        if (made == null
                || !Shown.fits(made)
                || !isFair(made)
                || !base.reference.isUndisputed(made, trials.newFolder())) {
            return Optional.empty();
        }
        // The search has seen it fail once, so a pass now shows that it varies, unless that was under the short limit.
        boolean varies = false;
        for (int run = 0; run < RUNS_TO_CONFIRM && (run == 0 || trials.clock.mayFinish()); run++) {
            // A run that is only just too slow may pass when the student tries it.
            Trial trial = trials.on(
                            made, trials.limit().multipliedBy(timesOut ? 3 : 2).dividedBy(2))
                    .orElse(null);
            if (trial != null && trials.fails(trial)) {
                varies |= trial.result().verdict() != Verdict.TLE && !isRepeated(trial);
                return Optional.of(new Found(
                        Shown.of(
                                base,
                                input,
                                trial,
                                varies,
                                isSpent() && !isTiny(input),
                                origin == null ? null : origin.digest),
                        trial));
            } else if (timesOut) {
                break;
            }
            varies = true;
        }
        return Optional.empty();
    }

    private boolean isRepeated(Trial first) throws IOException, InterruptedException {
        Trial again = trials.on(first.testCase()).orElse(first);
        Verdict verdict = first.result().verdict();
        return again.result().verdict() == verdict
                && (verdict != Verdict.WA || Files.mismatch(first.printed(), again.printed()) < 0);
    }
}
