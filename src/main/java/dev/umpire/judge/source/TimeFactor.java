package dev.umpire.judge.source;

import dev.umpire.run.language.Language;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;

/** How many times the problem's time limit a program gets. Equal numbers are equal factors, however they are written. */
public record TimeFactor(BigDecimal value) {
    public static final TimeFactor ONE = new TimeFactor(BigDecimal.ONE);

    public TimeFactor {
        value = new BigDecimal(value.stripTrailingZeros().toPlainString());
    }

    /** The factor of the language's description. */
    public static TimeFactor of(Language language) {
        return new TimeFactor(BigDecimal.valueOf(language.timeFactor()));
    }

    /** Rounds up to a millisecond. */
    public Duration times(Duration limit) {
        return Duration.ofMillis(value.multiply(BigDecimal.valueOf(limit.toMillis()))
                .setScale(0, RoundingMode.CEILING)
                .longValueExact());
    }
}
