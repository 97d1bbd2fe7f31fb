package dev.umpire.problem.drill;

import static java.util.Objects.requireNonNull;

import dev.umpire.platform.Transactions;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** The seeds that have been tried for a revision's drills, oldest first. */
public record DrillStock(List<Drill> tried) {
    /** After this many seeds in a row with no new drill, the generator is taken to be exhausted. */
    private static final int MOST_FAILURES_IN_A_ROW = 30;

    public static DrillStock of(long revisionId) {
        return new DrillStock(Transactions.call(() -> Drill.<Drill>list("revisionId = ?1 order by id", revisionId)));
    }

    public List<Drill> made() {
        return tried.stream().filter(drill -> drill.input != null).toList();
    }

    /** Whether there are {@code count} drills, or the generator is exhausted. */
    public boolean covers(int count) {
        return made().size() >= count
                || (tried.size() >= MOST_FAILURES_IN_A_ROW
                        && tried.stream()
                                .skip(tried.size() - MOST_FAILURES_IN_A_ROW)
                                .allMatch(drill -> drill.input == null));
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
