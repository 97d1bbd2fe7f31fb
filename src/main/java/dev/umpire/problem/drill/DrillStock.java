package dev.umpire.problem.drill;

import static java.util.Objects.requireNonNull;

import dev.umpire.platform.Transactions;
import dev.umpire.problem.revision.Revision;
import dev.umpire.problemformat.DrillRules;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * The seeds that have been tried for a revision's drills, oldest first.
 *
 * @param most the number of drills that the revision hands out
 */
public record DrillStock(List<Drill> tried, int most) {
    /** After this many seeds in a row with no new drill, the generator is taken to be exhausted. */
    private static final int MOST_FAILURES_IN_A_ROW = 30;

    public static DrillStock of(long revisionId) {
        return Transactions.call(() -> inTransaction(revisionId));
    }

    static DrillStock inTransaction(long revisionId) {
        return new DrillStock(
                Drill.list("revisionId = ?1 order by id", revisionId),
                Revision.heldDrillsOf(revisionId).orElse(DrillRules.MOST));
    }

    public List<Drill> made() {
        return tried.stream().filter(drill -> drill.input != null).limit(most).toList();
    }

    /** Whether there are {@code count} drills, or all that there will ever be. */
    public boolean covers(int count) {
        return made().size() >= Math.min(count, most)
                || (tried.size() >= MOST_FAILURES_IN_A_ROW
                        && tried.stream()
                                .skip(tried.size() - MOST_FAILURES_IN_A_ROW)
                                .allMatch(drill -> drill.input == null));
    }

    boolean isComplete() {
        return covers(most);
    }

    /** Returns the {@code count} smallest of the first {@code among} drills, which is stable once those are made. */
    public List<Drill> smallest(int count, int among) {
        return made().stream()
                .limit(among)
                .sorted(Comparator.comparing((Drill drill) -> requireNonNull(drill.input).length)
                        .thenComparing(drill -> requireNonNull(drill.input), Arrays::compareUnsigned))
                .limit(count)
                .toList();
    }
}
