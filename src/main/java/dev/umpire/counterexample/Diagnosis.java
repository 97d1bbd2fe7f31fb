package dev.umpire.counterexample;

import static java.util.Objects.requireNonNull;

import dev.umpire.judge.Bytes;
import dev.umpire.judge.Verdict;
import dev.umpire.judge.mistake.Crash;
import dev.umpire.judge.mistake.ProgramMistakes;
import dev.umpire.judge.mistake.Trial;
import dev.umpire.problemformat.Part;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.shrink.edit.Scaling;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Names the mistake of one program, from the runs that a search has made and a few more. */
final class Diagnosis {
    /** The share of the budget for measuring sizes. */
    private static final double SIZING = 0.6;

    private static final int MOST_PARTS_TRIED = 2;

    private final SearchBase base;
    private final Trials trials;
    private final ProgramMistakes mistakes;

    /** A failure on a large input, with its crash and the size at which that begins if it is a deep recursion. */
    private @Nullable Trial large;

    private @Nullable Crash recursion;
    private @Nullable RecursionDepth depth;
    private @Nullable Slowness slowness;

    /** The hint that was found before any counterexample. */
    private @Nullable String early;

    Diagnosis(SearchBase base, Trials trials, ProgramMistakes mistakes) {
        this.base = base;
        this.trials = trials;
        this.mistakes = mistakes;
    }

    private Sizes sizesOf(TestCase failing, Verdict verdict) throws IOException, InterruptedException {
        return Sizes.of(base, trials, failing, verdict, trials.clock.after(SIZING));
    }

    void measureSlowness(TestCase failing) throws IOException, InterruptedException {
        trials.clock.takingTurnsFor(
                failing,
                () -> slowness = Slowness.of(sizesOf(failing, Verdict.TLE)).orElse(null));
    }

    /** Whether the size alone makes it too slow, so that no small input will fail. */
    boolean isSlowBySize() {
        return slowness != null && !slowness.leaps();
    }

    boolean hasLeap() {
        return slowness != null && slowness.leaps();
    }

    /** Takes the first failure on a large input as evidence. */
    void add(Trial failure) throws IOException, InterruptedException {
        if (large != null) {
            return;
        }
        large = failure;
        recursion = mistakes.crashOf(failure).filter(Crash::isDeepRecursion).orElse(null);
        Verdict verdict = failure.result().verdict();
        if (recursion != null) {
            trials.clock.takingTurnsFor(
                    failure.testCase(),
                    () -> depth = RecursionDepth.of(sizesOf(failure.testCase(), verdict), verdict)
                            .orElse(null));
        }
    }

    /** Whether the mistake can be named without a counterexample. */
    boolean hasHint() throws IOException, InterruptedException {
        early = hint(null).orElse(null);
        return early != null;
    }

    SearchResult addTo(SearchResult result, Narrowing.@Nullable Found found) throws IOException, InterruptedException {
        Verdict shown = found == null ? null : found.shown().verdict();
        if (slowness != null && (shown == null || shown == Verdict.TLE || !slowness.leaps())) {
            return result.with(slowness.hint(), slowness.plot());
        }
        if (recursion != null && depth != null && large != null) {
            boolean isAlike = shown == null || shown == large.result().verdict();
            // If a far smaller input crashes too, the recursion never ends, and the size has nothing to do with it.
            if (found == null || !isAlike || isExplainedBySize(found.shown().input())) {
                return result.with(
                        (isAlike ? recursion.hint() : recursion.hintForAnotherInput()) + " " + depth.sentence(), null);
            }
        }
        return result.with(hint(found).orElse(found == null ? early : null), null);
    }

    /** Whether an input that crashes is about as large as the depth says, in its length or in the number that was scaled. */
    private boolean isExplainedBySize(String input) {
        RecursionDepth known = requireNonNull(depth);
        return base.model.read(input).stream()
                .flatMap(read -> Scaling.allOf(base.model, read, null).stream())
                .anyMatch(way -> way.field() == known.way().field() && 2 * way.size() >= known.size());
    }

    private Optional<String> hint(Narrowing.@Nullable Found found) throws IOException, InterruptedException {
        String shown = found == null ? "" : Bytes.of(found.shown().input()).digest();
        List<Trial> failures = new ArrayList<>(
                Stream.ofNullable(found).map(Narrowing.Found::trial).toList());
        for (Trial trial : trials.failed()) {
            if (!Bytes.of(trial.testCase().input()).digest().equals(shown)) {
                failures.add(trial);
            }
        }
        Optional.ofNullable(large).ifPresent(failures::add);
        Optional<String> hint = failures.isEmpty() ? Optional.empty() : mistakes.hint(failures, trials.passed());
        if (hint.isEmpty() && found != null && !base.problem().umpire().hints().isEmpty()) {
            Optional<Trial> graded = wrongOnAGradedInput();
            graded.ifPresent(failures::add);
            return graded.isEmpty() ? hint : mistakes.hint(failures, trials.passed());
        }
        return hint;
    }

    /** Tiny failures cannot tell an author's wrong solution from another mistake, and an input like a student's can. */
    private Optional<Trial> wrongOnAGradedInput() throws IOException, InterruptedException {
        for (Part part :
                base.problem().generatedParts().stream().limit(MOST_PARTS_TRIED).toList()) {
            Path folder = trials.newFolder();
            Optional<TestCase> made = trials.clock.mayFinish()
                    ? Twin.of(base, part.caseOf(folder, folder), 0, folder).map(Twin::testCase)
                    : Optional.empty();
            Optional<Trial> wrong = made.isEmpty()
                    ? Optional.empty()
                    : trials.on(made.get()).filter(trial -> trial.result().verdict() == Verdict.WA);
            if (wrong.isPresent()) {
                return wrong;
            }
        }
        return Optional.empty();
    }
}
