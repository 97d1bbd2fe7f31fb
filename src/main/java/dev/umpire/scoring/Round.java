package dev.umpire.scoring;

import dev.umpire.scoring.time.Period;
import dev.umpire.scoring.time.Schedule;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How one contest is scored.
 *
 * @param frozenFrom submissions from this time on count as pending on boards; null for none
 * @param withheldAfter submissions after this time count as pending for their senders too; null for none
 */
public record Round(
        long contest,
        String slug,
        Scoring scoring,
        Schedule schedule,
        int penaltyMinutes,
        @Nullable Instant frozenFrom,
        @Nullable Instant withheldAfter,
        List<Task> tasks) {

    /** The {@code withheldAfter} of a contest that has released no results yet. */
    public static final Instant NOTHING_RELEASED = Instant.EPOCH;

    /** A round with one period for all, which withholds nothing. */
    public Round(
            long contest,
            String slug,
            Scoring scoring,
            Period period,
            int penaltyMinutes,
            @Nullable Instant frozenFrom,
            List<Task> tasks) {
        this(contest, slug, scoring, Schedule.of(contest, period), penaltyMinutes, frozenFrom, null, tasks);
    }

    /** The period of a student with no terms of their own. */
    public Period period() {
        return schedule.usual();
    }

    /** Returns the round in which every verdict counts. */
    Round forStaff() {
        return new Round(contest, slug, scoring, schedule, penaltyMinutes, null, null, tasks);
    }

    /** Returns the round by which students see their own results. A freeze hides none of those. */
    Round forSender() {
        return new Round(contest, slug, scoring, schedule, penaltyMinutes, null, withheldAfter, tasks);
    }

    /** The most that can be earned without an adjustment. */
    public BigDecimal fullScore() {
        return tasks.stream().map(this::fullScoreOf).reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    public BigDecimal fullScoreOf(Task task) {
        return scoring == Scoring.ICPC ? BigDecimal.ONE : task.fullScore();
    }

    /**
     * Returns what one result earns in its sender's own period, or null while it is pending or hidden. ICPC scoring has
     * no points, so there it returns the judged score.
     */
    public @Nullable BigDecimal worthOf(Result result, Period own) {
        Result.Mark mark = result.mark();
        if (mark == null || hides(result.at())) {
            return null;
        }
        return tasks.stream()
                .filter(task -> task.slot().equals(result.place().slot())
                        && !result.at().isAfter(own.closesAt()))
                .findFirst()
                .map(task -> scoring == Scoring.ICPC
                        ? mark.score()
                        : scorerOf(task, own, List.of(result)).score())
                .orElse(BigDecimal.ZERO);
    }

    /** Adds up those of the results that count for the task in this period. */
    ProblemScorer scorerOf(Task task, Period own, List<Result> results) {
        ProblemScorer scorer = new ProblemScorer(this, task, own);
        Instant closesAt = own.closesAt();
        for (Result result : results) {
            if (result.place().slot().equals(task.slot()) && !result.at().isAfter(closesAt) && !hides(result.at())) {
                scorer.add(result);
            }
        }
        return scorer;
    }

    /** Returns a copy in which the given task replaces the task with the same slot, and is worth what that was. */
    public Round with(Task task) {
        List<Task> replaced = tasks.stream()
                .map(old -> old.slot().equals(task.slot()) ? task.worth(old.worth()) : old)
                .toList();
        return new Round(contest, slug, scoring, schedule, penaltyMinutes, frozenFrom, withheldAfter, replaced);
    }

    /** Whether a submission from this time counts as pending. */
    boolean hides(Instant stamp) {
        return isFrozenAt(stamp) || withholds(stamp);
    }

    boolean withholds(Instant stamp) {
        return withheldAfter != null && stamp.isAfter(withheldAfter);
    }

    /** Whether a grade that staff or the clock set at this time is hidden. After a release, only a freeze hides one. */
    public boolean hidesGradeFrom(Instant stamp) {
        return isFrozenAt(stamp) || hasReleasedNothing();
    }

    public boolean hasReleasedNothing() {
        return NOTHING_RELEASED.equals(withheldAfter);
    }

    public boolean isFrozenAt(Instant stamp) {
        return frozenFrom != null && !stamp.isBefore(frozenFrom);
    }
}
