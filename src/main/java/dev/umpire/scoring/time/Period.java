package dev.umpire.scoring.time;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * When submissions count, and what lateness costs.
 *
 * @param deadline the deadline as staff gave it; compare times with {@link #onTimeUntil} instead
 * @param late null when no work is taken after the deadline
 * @param zone the time zone in which late days are counted
 * @param exact whether a deadline on a whole minute ends at once, and does not include that minute
 * @param slipDays how many late days cost nothing
 */
public record Period(
        Instant start, Instant deadline, @Nullable Late late, ZoneId zone, boolean exact, int slipDays) {

    /**
     * Work is still taken until {@code until}. One of the two percentages is null.
     *
     * @param graceMinutes how long after the deadline lateness begins
     */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Late(
            Instant until,
            @Nullable BigDecimal percentPerDay,
            @Nullable BigDecimal percentPerHour,
            @JsonInclude(JsonInclude.Include.NON_DEFAULT) int graceMinutes) {

        public Late(Instant until, BigDecimal percentPerDay) {
            this(until, percentPerDay, null, 0);
        }

        /** The percentage that is lost for each {@link #unit} begun. */
        public BigDecimal percent() {
            return percentPerHour == null ? requireNonNull(percentPerDay) : percentPerHour;
        }

        public String unit() {
            return percentPerHour == null ? "day" : "hour";
        }
    }

    /**
     * One student's own deadline.
     *
     * @param shortens whether it was meant to be earlier than the general deadline; if not, the later of the two holds
     */
    public record OwnDeadline(Instant at, boolean shortens) {}

    public static final Period ALWAYS = new Period(Instant.EPOCH, Instant.MAX, null, ZoneOffset.UTC);

    private static final BigDecimal HUNDRED = BigDecimal.valueOf(100);

    /** A period under points scoring. */
    public Period(Instant start, Instant deadline, @Nullable Late late, ZoneId zone) {
        this(start, deadline, late, zone, false);
    }

    public Period(Instant start, Instant deadline, @Nullable Late late, ZoneId zone, boolean exact) {
        this(start, deadline, late, zone, exact, 0);
    }

    /** The last instant at which work is not late, which includes the grace period. */
    public Instant onTimeUntil() {
        return lastInstantOf(deadline).plusSeconds(late == null ? 0 : 60L * late.graceMinutes());
    }

    /** The last instant at which anything is taken. */
    public Instant closesAt() {
        Instant last = lastInstantOf(finalDeadline());
        Instant onTime = onTimeUntil();
        return last.isAfter(onTime) ? last : onTime;
    }

    /** The end of the late days as staff gave it, or else the deadline. Compare times with {@link #closesAt}. */
    public Instant finalDeadline() {
        return late == null ? deadline : late.until();
    }

    /** A deadline given to the minute includes that minute, up to its last microsecond. */
    private Instant lastInstantOf(Instant given) {
        boolean toTheMinute = given.getNano() == 0 && given.getEpochSecond() % 60 == 0;
        return toTheMinute && !exact ? given.plusSeconds(60).minus(1, ChronoUnit.MICROS) : given;
    }

    /** Applies a student's own deadline. The late days move with it in local time, so daylight saving removes none. */
    public Period with(@Nullable OwnDeadline own) {
        if (own == null || (!own.shortens() && !lastInstantOf(own.at()).isAfter(lastInstantOf(deadline)))) {
            return this;
        }
        if (late == null) {
            return new Period(start, own.at(), null, zone, exact, slipDays);
        }
        Duration moved = Duration.between(local(deadline), local(own.at()));
        Instant until = local(late.until()).plus(moved).atZone(zone).toInstant();
        Late next = new Late(
                until.isAfter(own.at()) ? until : own.at(),
                late.percentPerDay(),
                late.percentPerHour(),
                late.graceMinutes());
        return new Period(start, own.at(), next, zone, exact, slipDays);
    }

    /** A null start leaves it as it is. */
    Period from(@Nullable Instant own) {
        return own == null ? this : new Period(own, deadline, late, zone, exact, slipDays);
    }

    /** Makes a period without late days close at this very instant. A move by whole minutes keeps the deadline's form. */
    Period closingAt(Instant last) {
        Duration moved = Duration.between(closesAt(), last);
        return moved.equals(moved.truncatedTo(ChronoUnit.MINUTES))
                ? new Period(start, deadline.plus(moved), null, zone, exact)
                : new Period(start, last, null, zone, true);
    }

    public Period withSlipDays(int days) {
        return days == slipDays ? this : new Period(start, deadline, late, zone, exact, days);
    }

    /** Whether late work is taken, and loses points. */
    public boolean chargesLateness() {
        return late != null && late.percent().signum() > 0;
    }

    /**
     * Counts the days begun since work became late. Each ends at the same time of day, so it may have 23 or 25 hours.
     */
    public long daysLate(Instant stamp) {
        Instant onTime = onTimeUntil();
        if (!stamp.isAfter(onTime)) {
            return 0;
        }
        long days = Math.max(1, Duration.between(onTime, stamp).toDays() - 1);
        while (stamp.isAfter(endOfLateDay(days))) {
            days++;
        }
        return days;
    }

    private Instant endOfLateDay(long day) {
        return onTimeUntil().atZone(zone).plusDays(day).toInstant();
    }

    /** Counts the days or the hours begun that cost points. Slip days cover the first ones. */
    public long unitsCharged(Instant stamp) {
        if (late == null || !stamp.isAfter(onTimeUntil())) {
            return 0;
        }
        if (late.percentPerHour() == null) {
            return Math.max(0, daysLate(stamp) - slipDays);
        }
        Instant free = endOfLateDay(slipDays);
        return stamp.isAfter(free) ? Duration.between(free, stamp).minusNanos(1).toHours() + 1 : 0;
    }

    /** Returns the first deadline not yet missed: the deadline itself, or the end of a late day or hour that costs points. */
    public Optional<Instant> nextDeadline(Instant now) {
        if (now.isAfter(closesAt())) {
            return Optional.empty();
        }
        long units = unitsCharged(now);
        Instant endOfUnit = late != null && late.percentPerHour() != null
                ? deadline.plus(units, ChronoUnit.HOURS)
                : deadline.atZone(zone).plusDays(units).toInstant();
        boolean costs = units == 0 || chargesLateness();
        return Optional.of(costs && endOfUnit.isBefore(finalDeadline()) ? endOfUnit : finalDeadline());
    }

    public BigDecimal worth(BigDecimal score, Instant stamp) {
        long units = unitsCharged(stamp);
        if (late == null || units == 0) {
            return score;
        }
        BigDecimal percentLeft = HUNDRED.subtract(late.percent().multiply(BigDecimal.valueOf(units)))
                .max(BigDecimal.ZERO);
        return score.multiply(percentLeft).divide(HUNDRED, 2, RoundingMode.HALF_UP);
    }

    /** Counts whole minutes since the start. Work that was sent before a postponed start gets 0. */
    public long minuteOf(Instant stamp) {
        return Math.max(0, Duration.between(start, stamp).toMinutes());
    }

    private LocalDateTime local(Instant instant) {
        return LocalDateTime.ofInstant(instant, zone);
    }
}
