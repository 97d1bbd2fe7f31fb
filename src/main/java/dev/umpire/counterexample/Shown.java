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
import java.nio.file.Files;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Puts a failure into the words and the lengths that a student gets. */
final class Shown {
    private static final int LONGEST_ANSWER = 64 << 10;

    /** It is longer than any answer, so that the cut is never the first difference. */
    private static final int LONGEST_OUTPUT = 2 * LONGEST_ANSWER;

    /** A few lines, with no number of five digits. */
    private static final Pattern SMALL = Pattern.compile("(?s)(?!.*\\d{5}).{0,60}");

    private Shown() {}

    /** Whether the case's answer can be shown whole. */
    static boolean fits(TestCase testCase) throws IOException {
        return Files.size(testCase.answer()) <= LONGEST_ANSWER;
    }

    static Counterexample of(
            SearchBase base, String input, Trial trial, boolean varies, boolean isCutOff, @Nullable String origin)
            throws IOException {
        Ending ending = trial.result().ending();
        return new Counterexample(
                input,
                answerOf(trial.testCase()),
                outputOf(Bytes.of(trial.printed())),
                trial.result().verdict(),
                ending == null ? "" : Outcome.readable(ending.errors()),
                FailureMessage.of(trial.result(), base.task)
                        + (trial.result().verdict() == Verdict.TLE
                                        && SMALL.matcher(input).matches()
                                ? " On so small an input, look for a loop that never ends, or a search that tries everything."
                                : "")
                        + (base.skipsAValidator && !base.publicInputs.contains(input)
                                ? " One of the problem's validators does not run here, so check that the statement allows this input."
                                : "")
                        + (isCutOff ? " The search ran out of time, so a smaller input may fail too." : "")
                        + (varies
                                ? " It behaves differently from run to run on this input, so look for a variable without a value, an index out of range, or a use of chance or of the clock."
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
        return Bytes.of(testCase.answer()).head(LONGEST_ANSWER, UTF_8).replace('\0', '?');
    }

    private static String outputOf(Bytes output) throws IOException {
        return output.decoded().head(LONGEST_OUTPUT, UTF_8).replace('\0', '?');
    }
}
