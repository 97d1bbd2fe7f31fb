package dev.umpire.problem.drill;

import static java.util.Objects.requireNonNull;

import dev.umpire.platform.Transactions;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** The seeds that have been tried for a revision's drills, oldest first. */
public record DrillStock(List<Drill> tried) {
    /** A generator that gives nothing new so many times running has run dry. */
    private static final int DRY_SPELL = 30;

    public static DrillStock of(long revisionId) {
        return new DrillStock(Transactions.call(() -> Drill.of(revisionId)));
    }

    public List<Drill> made() {
        return tried.stream().filter(drill -> drill.input != null).toList();
    }

    /** Whether it has so many, or all that there will ever be. */
    public boolean covers(int count) {
        return made().size() >= count
                || (tried.size() >= DRY_SPELL
                        && tried.stream().skip(tried.size() - DRY_SPELL).allMatch(drill -> drill.input == null));
    }

    /** The smallest {@code count} of the first {@code among} that were made. The answer never changes once it covers those. */
    public List<Drill> smallest(int count, int among) {
        return made().stream()
                .limit(among)
                .sorted(Comparator.comparing((Drill drill) -> requireNonNull(drill.input).length)
                        .thenComparing(drill -> requireNonNull(drill.input), Arrays::compareUnsigned))
                .limit(count)
                .toList();
    }
}
