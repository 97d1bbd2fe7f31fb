package dev.umpire.grading.submission;

import dev.umpire.scoring.time.Period;
import java.math.BigDecimal;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * How late a submission is, by its student's current deadline.
 *
 * @param deadline null outside contests, and for a contest's staff
 * @param daysLate the number of days begun since the deadline and any grace period
 * @param hoursLate the same in hours; null unless the contest charges by the hour
 * @param slipDays how many of those days the student's slip days cover
 * @param worth the score, scaled to the contest's points and less the late penalty; null while it is pending or withheld
 */
public record Lateness(
        @Nullable Instant deadline,
        long daysLate,
        @Nullable Long hoursLate,
        long slipDays,
        @Nullable BigDecimal worth) {

    static Lateness none(@Nullable BigDecimal score) {
        return new Lateness(null, 0, null, 0, score);
    }

    public static Lateness of(Period own, Instant sentAt, @Nullable BigDecimal worth) {
        Period.Late late = own.late();
        long days = own.daysLate(sentAt);
        return new Lateness(
                own.deadline(),
                days,
                late == null || late.percentPerHour() == null
                        ? null
                        : own.withSlipDays(0).unitsCharged(sentAt),
                Math.min(days, own.slipDays()),
                worth);
    }

    public boolean differsFrom(@Nullable BigDecimal score) {
        return worth != null && score != null && worth.compareTo(score) != 0;
    }

    /** Words it, as in "3 days late, with 2 slip days". */
    public String inWords() {
        return (hoursLate == null ? count(daysLate, "day") : count(hoursLate, "hour")) + " late"
                + (slipDays == 0 ? "" : ", with " + count(slipDays, "slip day"));
    }

    private static String count(long number, String unit) {
        return number + " " + unit + (number == 1 ? "" : "s");
    }
}
