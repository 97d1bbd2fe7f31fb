package dev.umpire.cli.terminal;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;

/** Formats numbers, times and sizes for people. */
public final class Amounts {
    private Amounts() {}

    public static String number(BigDecimal number) {
        return number.stripTrailingZeros().toPlainString();
    }

    public static String count(long count, String one, String many) {
        return count + " " + (count == 1 ? one : many);
    }

    /** Formats a time to a hundredth of a second. */
    public static String seconds(Duration time) {
        return BigDecimal.valueOf(time.toMillis(), 3).setScale(2, RoundingMode.HALF_UP) + " s";
    }

    /** Formats a time in its two largest units, rounded down so that it never promises too much. */
    public static String time(Duration time) {
        if (time.toDays() > 0) {
            return time.toDays() + " d " + time.toHoursPart() + " h";
        }
        if (time.toHours() > 0) {
            return time.toHours() + " h " + time.toMinutesPart() + " min";
        }
        if (time.toMinutes() > 0) {
            return time.toMinutes() + " min " + time.toSecondsPart() + " s";
        }
        return time.toSeconds() > 0 ? time.toSeconds() + " s" : number(BigDecimal.valueOf(time.toMillis(), 3)) + " s";
    }

    public static String bytes(long size) {
        return size % (1 << 20) == 0 ? (size >> 20) + " MiB" : size + " bytes";
    }
}
