package dev.umpire.judge.mistake;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.umpire.judge.Bytes;
import java.io.IOException;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The start of a text as tokens, split as the default validator does. */
public final class Words {
    private static final Pattern TOKEN = Pattern.compile("\\S+");
    static final double BITS_PER_DIGIT = Math.log(10) / Math.log(2);

    private Words() {}

    /** Reads up to {@code most} bytes, as one character each. */
    public static String head(Bytes text, int most) throws IOException {
        return text.head(most, ISO_8859_1);
    }

    public static List<String> of(String text) {
        return TOKEN.matcher(text).results().map(MatchResult::group).toList();
    }

    /**
     * Estimates the difference in bits: one for each word that differs or is missing, and a little over three for each
     * digit of a token that differs.
     */
    public static double bitsBetween(List<String> from, List<String> to) {
        double bits = Math.max(0, from.size() - to.size());
        for (int i = 0; i < to.size(); i++) {
            if (i >= from.size() || !from.get(i).equalsIgnoreCase(to.get(i))) {
                long digits = to.get(i).chars().filter(Character::isDigit).count();
                bits += Math.max(1, digits * BITS_PER_DIGIT);
            }
        }
        return bits;
    }
}
