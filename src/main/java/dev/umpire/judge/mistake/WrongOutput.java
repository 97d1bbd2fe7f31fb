package dev.umpire.judge.mistake;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.umpire.compare.ComparisonRules;
import dev.umpire.compare.DefaultValidator;
import dev.umpire.compare.Difference;
import dev.umpire.judge.Bytes;
import dev.umpire.judge.OutputJudge;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.problemformat.testdata.TestCase;
import java.io.IOException;
import java.math.BigInteger;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** An output that was rejected, beside the answer. Both are text, as {@link Bytes#decoded} gives it. */
public record WrongOutput(Bytes output, Bytes answer, ComparisonRules rules) {
    /** The rules to use when the problem's own validator judges, and so defines no way to compare two outputs. */
    public static final ComparisonRules PLAIN = ComparisonRules.parse(List.of());

    /** The rules that look at every token hold both texts in memory, and leave longer ones alone. */
    private static final int LONGEST_TEXT = 1 << 20;

    private static final int WEIGHED_BYTES = 4096;
    /** A match of this many bits happens by chance less than once in a hundred times. */
    private static final double TELLING_BITS = 6.5;

    /** A correct prefix must be worth this many bits, since a word or two may be right by chance. */
    private static final double BITS_OF_A_START = 3;

    private static final int TOKENS_OF_A_LONG_ANSWER = 10;

    private static final Pattern INTEGER = Pattern.compile("-?\\d{1,40}");

    /** What a program printed in a trial. */
    static WrongOutput of(Trial trial, ProblemPackage problem) {
        TestCase testCase = trial.testCase();
        return new WrongOutput(
                Bytes.of(trial.printed()).decoded(),
                Bytes.of(testCase.answer()),
                problem.validators().output().isEmpty()
                        ? ComparisonRules.parse(testCase.arguments().output())
                        : PLAIN);
    }

    /** Whether it would be accepted if {@code other} were the answer. */
    public boolean isSameAs(Bytes other) throws IOException {
        return OutputJudge.firstDifference(other, output, rules).isEmpty();
    }

    /** Whether a match would be evidence. A very short or nearly right output may equal another answer by chance. */
    public boolean isTelling() throws IOException {
        return Words.bitsBetween(
                        Words.of(Words.head(answer, WEIGHED_BYTES)), Words.of(Words.head(output, WEIGHED_BYTES)))
                >= TELLING_BITS;
    }

    boolean hasLongAnswer() throws IOException {
        return Words.of(Words.head(answer, WEIGHED_BYTES)).size() >= TOKENS_OF_A_LONG_ANSWER;
    }

    /** Finds what happened to every number that is wrong. It asks for more than {@link #slip}, so it goes first. */
    public Optional<NumberSlip> numberSlip() throws IOException {
        return NumberEvidence.slipOf(List.of(this));
    }

    /** Finds a common mistake that shows in how the output differs from the answer. */
    public Optional<Slip> slip(Bytes input) throws IOException {
        String found = Words.head(output, LONGEST_TEXT + 1);
        if (isCutShort(found)
                && Words.bitsBetween(List.of(), Words.of(StringUtils.left(found, WEIGHED_BYTES))) >= BITS_OF_A_START) {
            return Optional.of(Slip.CUT_SHORT);
        }
        String expected = Words.head(answer, LONGEST_TEXT + 1);
        if (found.length() > LONGEST_TEXT || expected.length() > LONGEST_TEXT) {
            return Optional.empty();
        }
        List<String> tokens = Words.of(expected);
        if (isOffByOne(tokens, Words.of(found))) {
            return Optional.of(Slip.OFF_BY_ONE);
        }
        return new ExtraText(tokens, Words.of(Words.head(input, LONGEST_TEXT)), this::isSameToken)
                        .surroundsTheAnswer(found)
                ? Optional.of(Slip.CHATTER)
                : Optional.empty();
    }

    /** A buffer that was never flushed, or a copy by hand, can also end in the middle of a token. */
    private boolean isCutShort(String head) throws IOException {
        Difference difference =
                OutputJudge.firstDifference(answer, output, rules).orElse(null);
        if (difference == null || difference.place().token() == 0) {
            return false;
        }
        return difference.kind() == Difference.Kind.TOO_SHORT
                || (difference.place().token() > 2
                        && !difference.found().isEmpty()
                        && difference.expected().startsWith(difference.found())
                        && head.length() <= LONGEST_TEXT
                        && head.endsWith(difference.found())
                        && Words.of(head).size() == difference.place().token());
    }

    private boolean isOffByOne(List<String> expected, List<String> found) {
        Set<BigInteger> offsets = new HashSet<>();
        for (int i = 0; i < expected.size() && expected.size() == found.size() && offsets.size() < 2; i++) {
            if (INTEGER.matcher(expected.get(i)).matches()
                    && INTEGER.matcher(found.get(i)).matches()) {
                offsets.add(new BigInteger(found.get(i)).subtract(new BigInteger(expected.get(i))));
            } else if (!isSameToken(expected.get(i), found.get(i))) {
                return false;
            }
        }
        return offsets.size() == 1 && offsets.iterator().next().abs().equals(BigInteger.ONE);
    }

    boolean isSameToken(String expected, String found) {
        return DefaultValidator.isSameToken(expected.getBytes(ISO_8859_1), found.getBytes(ISO_8859_1), rules);
    }
}
