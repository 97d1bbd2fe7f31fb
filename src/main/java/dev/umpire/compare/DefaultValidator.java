package dev.umpire.compare;

import dev.umpire.compare.Difference.Kind;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Optional;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/** One comparison of an output with an answer. */
public final class DefaultValidator {
    private static final int PIECE_SIZE = 1024;
    private static final int SHORT_PIECE_SIZE = 8;

    private final TokenReader answer;
    private final TokenReader output;
    private final ComparisonRules rules;
    private final Decimal expected = new Decimal();
    private final Decimal found = new Decimal();

    DefaultValidator(InputStream answer, InputStream output, ComparisonRules rules, int pieceSize) {
        this.answer = new TokenReader(answer, pieceSize);
        this.output = new TokenReader(output, pieceSize);
        this.rules = rules;
    }

    /** Empty when the output is right. In a free order, a wrong output and its answer are opened several times. */
    public static Optional<Difference> compare(
            IOSupplier<InputStream> answer, IOSupplier<InputStream> output, ComparisonRules rules) throws IOException {
        if (rules.order() != Order.FIXED) {
            return new AnyOrder(answer, output, rules).difference();
        }
        try (InputStream expected = answer.get();
                InputStream found = output.get()) {
            return compare(expected, found, rules);
        }
    }

    /** Compares in the answer's order, and reads no further than the first difference. Closes neither stream. */
    public static Optional<Difference> compare(InputStream answer, InputStream output, ComparisonRules rules)
            throws IOException {
        return new DefaultValidator(answer, output, rules, PIECE_SIZE).firstDifference();
    }

    public static boolean isSameToken(byte[] expected, byte[] found, ComparisonRules rules) {
        try {
            return Arrays.equals(expected, found)
                    || new DefaultValidator(
                                    new ByteArrayInputStream(expected),
                                    new ByteArrayInputStream(found),
                                    rules,
                                    SHORT_PIECE_SIZE)
                            .firstDifference()
                            .isEmpty();
        } catch (IOException e) {
            throw new AssertionError("Memory is always read", e);
        }
    }

    Optional<Difference> firstDifference() throws IOException {
        while (true) {
            skipMatchingTokens();
            long lineOfOtherSpace = rules.spaceChangeSensitive() ? lineWhereWhitespaceDiffers() : 0;
            boolean moreExpected = answer.nextToken();
            boolean moreFound = output.nextToken();
            if (moreExpected != moreFound) {
                nextPieces();
                return difference(moreExpected ? Kind.TOO_SHORT : Kind.TOO_LONG);
            }
            if (lineOfOtherSpace > 0) {
                Difference.Place place =
                        new Difference.Place(lineOfOtherSpace, 0, output.place().token());
                return Optional.of(new Difference(Kind.WHITESPACE, place, "", ""));
            }
            if (!moreExpected) {
                return Optional.empty();
            }
            Kind fault = compareInPieces();
            if (fault != null) {
                return difference(!output.isPlain() && answer.isPlain() ? Kind.STRANGE_BYTES : fault);
            }
        }
    }

    /** Gives 0 when both sides have the same run of whitespace here. */
    private long lineWhereWhitespaceDiffers() throws IOException {
        while (true) {
            long line = output.line();
            int next = answer.takeWhitespace();
            if (next != output.takeWhitespace()) {
                return line;
            }
            if (next < 0) {
                return 0;
            }
        }
    }

    /**
     * Passes what plainly matches, as far as the buffers go. This is where the time goes. It reads nothing and calls
     * little, so that the JIT has compiled it within the first megabytes.
     */
    private void skipMatchingTokens() {
        do {
            if (rules.spaceChangeSensitive()) {
                answer.skipSameWhitespace(output);
            } else {
                Tolerance tolerance = rules.tolerance();
                if (tolerance == null) {
                    output.skipSameShortTokens(answer);
                } else {
                    output.skipClosePlainNumbers(answer, tolerance);
                }
                answer.skipWhitespace();
                output.skipWhitespace();
            }
        } while (skipCloseNumbers() || answer.skipSameToken(output));
    }

    /** Passes the two tokens ahead, if they end within the buffers and are numbers within the tolerance. */
    private boolean skipCloseNumbers() {
        Tolerance tolerance = rules.tolerance();
        if (tolerance == null) {
            return false;
        }
        int expectedEnd = answer.peek(expected);
        int foundEnd = output.peek(found);
        return expected.isNumber()
                && found.isNumber()
                && tolerance.clearlyAccepts(expected.approximate(), found.approximate())
                && answer.skipIfBothEnd(expectedEnd, output, foundEnd);
    }

    /** Gives null when the two tokens ahead match. */
    private @Nullable Kind compareInPieces() throws IOException {
        nextPieces();
        boolean sameText = answer.samePiece(output, rules.caseSensitive());
        Tolerance tolerance = rules.tolerance();
        if (sameText && !answer.continues() && !output.continues()) {
            return null;
        }
        expected.reset();
        found.reset();
        while (true) {
            if (tolerance != null) {
                answer.feed(expected);
                output.feed(found);
            }
            if ((!answer.continues() && !output.continues()) || (!sameText && tolerance == null)) {
                break;
            }
            nextPieces();
            sameText &= answer.samePiece(output, rules.caseSensitive());
        }
        if (sameText) {
            return null;
        }
        if (tolerance == null || !expected.isNumber()) {
            return Kind.WRONG_TOKEN;
        }
        if (!found.isNumber()) {
            return Kind.NOT_A_NUMBER;
        }
        return tolerance.accepts(expected, found) ? null : Kind.WRONG_TOKEN;
    }

    private void nextPieces() throws IOException {
        answer.nextPiece();
        output.nextPiece();
    }

    private Optional<Difference> difference(Kind kind) {
        return Optional.of(new Difference(kind, output.place(), answer.excerpt(), output.excerpt()));
    }
}
