package dev.umpire.problemformat;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.Optional;
import java.util.regex.Pattern;

/** Numbers as packages and reports write them. */
public final class Numbers {
    private static final Pattern NUMBER =
            Pattern.compile("[+-]?(\\d{1,30}(\\.\\d{0,30})?|\\.\\d{1,30})([eE][+-]?\\d{1,2})?");

    private Numbers() {}

    public static Optional<BigDecimal> parse(String text) {
        String digits = text.strip().replace("_", "");
        return NUMBER.matcher(digits).matches() ? Optional.of(new BigDecimal(digits)) : Optional.empty();
    }

    /** With at most three decimals, and no zeros after the last that counts. */
    public static String plain(double number) {
        return BigDecimal.valueOf(number)
                .setScale(3, RoundingMode.HALF_EVEN)
                .stripTrailingZeros()
                .toPlainString();
    }

    public static String seconds(Duration time) {
        return plain(time.toMillis() / 1000.0) + " s";
    }
}
