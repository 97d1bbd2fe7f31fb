package dev.umpire.scoring;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How one contest is scored.
 *
 * @param frozenFrom what is sent from then on counts as pending; null when all verdicts count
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

    /** With this in place of the task that has its slot. */
    public Round with(Task task) {
        List<Task> replaced = tasks.stream()
                .map(old -> old.slot().equals(task.slot()) ? task : old)
                .toList();
        return new Round(contest, slug, scoring, period, penaltyMinutes, frozenFrom, replaced);
    }

    boolean isFrozenAt(Instant stamp) {
        return frozenFrom != null && !stamp.isBefore(frozenFrom);
    }
}
