package dev.umpire.scoring;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Comparator;
import java.util.Locale;

/** A way to score a contest, and to rank by it. */
public enum Scoring {
    /** The best submission per part counts. Equal scores are listed by who got there first. */
    POINTS(Comparator.comparing(Tally::score).reversed(), Comparator.comparing(Tally::reachedAt)),
    /** More problems solved, then less penalty, then the earlier last solve. */
    ICPC(
            Comparator.comparingInt(Tally::solved)
                    .reversed()
                    .thenComparingLong(Tally::penalty)
                    .thenComparingLong(Tally::lastMinute),
            Comparator.comparingInt(unused -> 0));

    @SuppressWarnings("ImmutableEnumChecker")
    private final Comparator<Tally> ranks;

    @SuppressWarnings("ImmutableEnumChecker")
    private final Comparator<Tally> ties;

    Scoring(Comparator<Tally> ranks, Comparator<Tally> ties) {
        this.ranks = ranks;
        this.ties = ties;
    }

    /** The better comes first, and equals share a rank. */
    public Comparator<Tally> ranks() {
        return ranks;
    }

    /** The order within a rank, before that of the names. */
    public Comparator<Tally> ties() {
        return ties;
    }

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
