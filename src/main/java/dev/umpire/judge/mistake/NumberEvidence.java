package dev.umpire.judge.mistake;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.umpire.judge.Bytes;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the {@link NumberSlip} that explains every wrong token of some outputs. It reads them as streams. */
final class NumberEvidence {
    /** Three digits that agree are just enough. */
    private static final double TELLING_BITS = 9;

    /** A longer token is no number that we explain, and is read in pieces. */
    private static final int LONGEST_TOKEN = 2000;

    /** So many wrong numbers with one explanation settle it, and the rest of a long output is not read. */
    private static final int MOST_NUMBERS = 10_000;

    /** The slips that are not refuted yet. */
    private final Map<NumberSlip, Double> bits = new EnumMap<>(NumberSlip.class);

    /** A number that is repeated is no new evidence. */
    private final Set<WrongNumber> seen = new HashSet<>();

    private NumberEvidence() {
        Stream.of(NumberSlip.values()).forEach(slip -> bits.put(slip, 0.0));
    }

    static Optional<NumberSlip> slipOf(List<WrongOutput> outputs) throws IOException {
        NumberEvidence evidence = new NumberEvidence();
        for (WrongOutput output : outputs) {
            if (!evidence.add(output)) {
                return Optional.empty();
            }
        }
        return evidence.bits.entrySet().stream()
                .filter(slip -> slip.getValue() >= TELLING_BITS)
                .map(Map.Entry::getKey)
                .findFirst();
    }

    /** Returns whether the output has wrong numbers, and some slip still explains them all. */
    private boolean add(WrongOutput output) throws IOException {
        try (Reader answer = reader(output.answer());
                Reader printed = reader(output.output())) {
            int wrong = 0;
            while (wrong < MOST_NUMBERS && !bits.isEmpty()) {
                String expected = nextToken(answer);
                String found = nextToken(printed);
                if (expected.isEmpty() && found.isEmpty()) {
                    break;
                }
                if (!expected.equals(found) && !output.isSameToken(expected, found)) {
                    wrong++;
                    WrongNumber.of(expected, found).ifPresentOrElse(this::weigh, bits::clear);
                }
            }
            return wrong > 0 && !bits.isEmpty();
        }
    }

    private void weigh(WrongNumber number) {
        if (seen.add(number)) {
            bits.replaceAll((slip, sum) -> sum + number.weightFor(slip));
            bits.values().removeIf(sum -> sum < 0);
        }
    }

    private static Reader reader(Bytes text) throws IOException {
        return new BufferedReader(new InputStreamReader(text.open(), ISO_8859_1));
    }

    /** Returns "" at the end. */
    private static String nextToken(Reader text) throws IOException {
        StringBuilder token = new StringBuilder();
        for (int next = text.read(); next >= 0; next = text.read()) {
            boolean isSpace = next == ' ' || (next >= '\t' && next <= '\r');
            if (!isSpace) {
                token.append((char) next);
            }
            if (isSpace ? !token.isEmpty() : token.length() == LONGEST_TOKEN) {
                break;
            }
        }
        return token.toString();
    }
}
