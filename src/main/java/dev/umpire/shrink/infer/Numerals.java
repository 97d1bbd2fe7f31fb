package dev.umpire.shrink.infer;

import dev.umpire.shrink.layout.Reader;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.regex.Pattern;

/** Tells numbers from words, and writes them. */
public final class Numerals {
    /** A longer number is treated as a word of digits, and so is one with a leading zero. */
    private static final Pattern NUMBER = Pattern.compile("-?(0|[1-9]\\d{0,29})(\\.\\d{1,30})?");

    private Numerals() {}

    public static boolean isNumber(String token) {
        boolean isShortInteger = Reader.numberIn(token, 0, token.length()) > 0 && token.charAt(0) != '0';
        return isShortInteger || NUMBER.matcher(token).matches();
    }

    /** Writes the number with at least this many decimals. */
    public static String write(BigDecimal number, int decimals) {
        BigDecimal shortest = number.stripTrailingZeros();
        return shortest.setScale(Math.max(decimals, shortest.scale()), RoundingMode.UNNECESSARY)
                .toPlainString();
    }
}
