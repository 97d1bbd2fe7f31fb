package dev.umpire.counterexample;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.umpire.judge.Bytes;
import dev.umpire.judge.Outcome;
import dev.umpire.judge.Verdict;
import dev.umpire.judge.mistake.Trial;
import dev.umpire.judge.source.FailureMessage;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.run.Ending;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Puts a failure into the words and the lengths that a student gets. */
final class Shown {
    private static final int LONGEST_TEXT = 128 << 10;
    private static final int LONGEST_OUTPUT = 16 << 10;

    private Shown() {}

    static Counterexample of(SearchBase base, String input, Trial trial, boolean varies, @Nullable String origin)
            throws IOException {
        Ending ending = trial.result().ending();
        return new Counterexample(
                input,
                answerOf(trial.testCase()),
                outputOf(Bytes.of(trial.printed())),
                trial.result().verdict(),
                ending == null ? "" : Outcome.readable(ending.errors()),
                FailureMessage.of(trial.result(), base.task)
                        + (varies
                                ? " It behaves differently from run to run on this input, as it would with a variable that is never set, or with random numbers."
                                : ""),
                varies,
                base.summaryOf(input),
                origin);
    }

    /** For an output that was made elsewhere. */
    static Counterexample of(
            SearchBase base, String input, TestCase testCase, Bytes output, Verdict verdict, String message)
            throws IOException {
        return new Counterexample(
                input.replace('\0', '?'),
                answerOf(testCase),
                outputOf(output),
                verdict,
                "",
                message,
                false,
                base.summaryOf(input),
                null);
    }

    private static String answerOf(TestCase testCase) throws IOException {
        return Bytes.of(testCase.answer()).head(LONGEST_TEXT, UTF_8).replace('\0', '?');
    }

    private static String outputOf(Bytes output) throws IOException {
        return output.decoded().head(LONGEST_OUTPUT, UTF_8).replace('\0', '?');
    }
}
