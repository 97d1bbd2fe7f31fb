package dev.umpire.scoring;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * When submissions count, and what lateness costs.
 *
 * @param deadline the deadline as staff gave it; compare times with {@link #onTimeUntil} instead
 * @param late null when no work is taken after the deadline
 * @param zone the time zone in which late days are counted
 */
public record Period(
        Instant start, Instant deadline, @Nullable Late late, ZoneId zone, Scoring scoring) {
    /** Work is still taken until {@code until}, and loses {@code percentPerDay} for each day begun. */
    public record Late(Instant until, BigDecimal percentPerDay) {}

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
        this(start, deadline, late, zone, Scoring.POINTS);
    }

    /** The last instant at which work is not late. */
    public Instant onTimeUntil() {
        return lastInstantOf(deadline);
    }

    /** The last instant at which anything is taken. */
    public Instant closesAt() {
        Instant last = lastInstantOf(finalDeadline());
        return last.isAfter(onTimeUntil()) ? last : onTimeUntil();
    }

    /** The end of the late days as staff gave it, or else the deadline. Compare times with {@link #closesAt}. */
    public Instant finalDeadline() {
        return late == null ? deadline : late.until();
    }

    /** A deadline given to the minute includes that minute, up to its last microsecond. ICPC ends on the second. */
    private Instant lastInstantOf(Instant given) {
        boolean toTheMinute = given.equals(given.truncatedTo(ChronoUnit.MINUTES));
        return toTheMinute && scoring == Scoring.POINTS ? given.plusSeconds(60).minus(1, ChronoUnit.MICROS) : given;
    }

    /** Applies a student's own deadline. The late days move with it in local time, so daylight saving removes none. */
    public Period with(@Nullable OwnDeadline own) {
        if (own == null || (!own.shortens() && !lastInstantOf(own.at()).isAfter(onTimeUntil()))) {
            return this;
        }
        if (late == null) {
            return new Period(start, own.at(), null, zone, scoring);
        }
        Duration moved = Duration.between(local(deadline), local(own.at()));
        Instant until = local(late.until()).plus(moved).atZone(zone).toInstant();
        return new Period(
                start,
                own.at(),
                new Late(until.isAfter(own.at()) ? until : own.at(), late.percentPerDay()),
                zone,
                scoring);
    }

    /**
     * Counts the days begun since the deadline. Each ends at the deadline's time of day, so it may have 23 or 25 hours.
     */
    public long daysLate(Instant stamp) {
        if (!stamp.isAfter(onTimeUntil())) {
            return 0;
        }
        ZonedDateTime due = onTimeUntil().atZone(zone);
        long days = Math.max(1, Duration.between(deadline, stamp).toDays() - 1);
        while (stamp.isAfter(due.plusDays(days).toInstant())) {
            days++;
        }
        return days;
    }

    /** Returns the first deadline not yet missed: the deadline itself, or the end of a late day that costs points. */
    public Optional<Instant> nextDeadline(Instant now) {
        if (now.isAfter(closesAt())) {
            return Optional.empty();
        }
        long days = daysLate(now);
        Instant endOfDay = deadline.atZone(zone).plusDays(days).toInstant();
        boolean costs = days == 0 || (late != null && late.percentPerDay().signum() > 0);
        return Optional.of(costs && endOfDay.isBefore(finalDeadline()) ? endOfDay : finalDeadline());
    }

    public BigDecimal worth(BigDecimal score, Instant stamp) {
        long days = daysLate(stamp);
        if (late == null || days == 0) {
            return score;
        }
        BigDecimal percentLeft = HUNDRED.subtract(late.percentPerDay().multiply(BigDecimal.valueOf(days)))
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
