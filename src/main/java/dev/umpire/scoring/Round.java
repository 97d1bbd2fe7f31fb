package dev.umpire.scoring;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How one contest is scored.
 *
 * @param frozenFrom submissions from this time on count as pending; null when all verdicts count
 */
public record Round(
        long contest,
        String slug,
        Scoring scoring,
        Period period,
        int penaltyMinutes,
        @Nullable Instant frozenFrom,
        List<Task> tasks) {
    public Round unfrozen() {
        return new Round(contest, slug, scoring, period, penaltyMinutes, null, tasks);
    }

    /** The most that can be earned without an adjustment. */
    public BigDecimal fullScore() {
        return scoring == Scoring.ICPC
                ? BigDecimal.valueOf(tasks.size())
                : tasks.stream().map(Task::points).reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    /**
     * Returns what one result earns in its sender's own period, or null while it is pending. ICPC scoring has no
     * points, so there it returns the judged score.
     */
    public @Nullable BigDecimal worthOf(Result result, Period own) {
        Result.Mark mark = result.mark();
        if (mark == null) {
            return null;
        }
        return tasks.stream()
                .filter(task -> task.slot().equals(result.place().slot())
                        && !result.at().isAfter(own.closesAt()))
                .findFirst()
                .map(task -> scoring == Scoring.ICPC
                        ? mark.score()
                        : new ProblemScorer(this, task, own).add(result).score())
                .orElse(BigDecimal.ZERO);
    }

    /** Returns a copy in which the given task replaces the task with the same slot. */
    public Round with(Task task) {
        List<Task> replaced = tasks.stream()
                .map(old -> old.slot().equals(task.slot()) ? task : old)
                .toList();
        return new Round(contest, slug, scoring, period, penaltyMinutes, frozenFrom, replaced);
    }

    public boolean isFrozenAt(Instant stamp) {
        return frozenFrom != null && !stamp.isBefore(frozenFrom);
    }
}
