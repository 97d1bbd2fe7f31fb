package dev.umpire.contest;

import dev.umpire.scoring.time.Pause;
import dev.umpire.scoring.time.Period;
import dev.umpire.scoring.time.Schedule;
import dev.umpire.scoring.time.Terms;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one student has in one contest.
 *
 * @param startsAt from when they may take part
 * @param endsAt their deadline as staff entered it, or the end of their own clock
 * @param closesAt the end of their late days as staff entered it, or their deadline if there are none
 * @param onTimeUntil the last instant at which their work is not late
 * @param openUntil the last instant at which their work is taken
 * @param timeFactor by which their clock and the windows of their attempts are multiplied
 * @param attempts how many they may open for each part
 * @param programs how many they may send for each problem; null for no limit
 * @param mustStart whether they have yet to start their sitting; one who is excused from an exam sits it only by choice
 * @param startedAt when they did; null until then
 * @param finishedAt when they handed in; null unless they have
 * @param pauses the contest's, which the other times already allow for
 */
public record Allowance(
        Instant startsAt,
        Instant endsAt,
        Instant closesAt,
        Instant onTimeUntil,
        Instant openUntil,
        BigDecimal timeFactor,
        int attempts,
        @Nullable Integer programs,
        boolean mustStart,
        @Nullable Instant startedAt,
        @Nullable Instant finishedAt,
        List<Pause> pauses) {

    /** {@code extra} is the number of further inputs and programs that staff have given. */
    static Allowance of(Contest contest, Schedule schedule, Terms terms, int extra) {
        Period own = schedule.periodOf(terms);
        Terms.Sitting sitting = schedule.sittingOf(terms);
        return new Allowance(
                schedule.granted(terms).start(),
                own.deadline(),
                own.finalDeadline(),
                own.onTimeUntil(),
                own.closesAt(),
                terms.timeFactorIn(contest.id),
                contest.attempts + extra,
                contest.programs == null ? null : contest.programs + extra,
                (schedule.needsStart()
                                || (contest.supervision.exam()
                                        && terms.in(contest.id).excused()))
                        && sitting.startedAt() == null,
                sitting.startedAt(),
                sitting.finishedAt(),
                schedule.pauses());
    }

    public Duration stretch(Duration window) {
        return Schedule.stretch(window, timeFactor);
    }

    /** Whether their start has come, and they have started if they must. */
    public boolean hasBegun(Instant now) {
        return !mustStart && !now.isBefore(startsAt);
    }

    public boolean hasEnded(Instant now) {
        return now.isAfter(openUntil) || (finishedAt != null && !now.isBefore(finishedAt));
    }

    /** Whether they are taking part, paused or not. */
    public boolean runs(Instant now) {
        return hasBegun(now) && !hasEnded(now);
    }

    /** The time that they have left, which stands still during a pause. */
    public Duration left(Instant now) {
        Instant from = Pause.at(pauses, now).map(Pause::until).orElse(now);
        return hasEnded(now) || from.isAfter(openUntil) ? Duration.ZERO : Duration.between(from, openUntil);
    }

    /** How much of a pause that is under way their times allow for, although it has yet to pass. */
    public Duration pauseAhead(Instant now) {
        Instant from = now.isBefore(startsAt) ? startsAt : now;
        return Pause.at(pauses, now)
                .filter(pause -> pause.until().isAfter(from) && !hasEnded(now))
                .map(pause -> Duration.between(from, pause.until()))
                .orElse(Duration.ZERO);
    }

    public boolean isPaused(Instant now) {
        return Pause.at(pauses, now).isPresent() && !now.isBefore(startsAt) && !hasEnded(now);
    }
}
