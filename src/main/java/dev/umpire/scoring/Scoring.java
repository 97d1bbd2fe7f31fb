package dev.umpire.scoring;

import com.fasterxml.jackson.annotation.JsonValue;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import java.util.concurrent.TimeUnit;

/** A way to score a contest, and to rank by it. */
public enum Scoring {
    /** The best submission for each part counts. Equal scores are listed by who reached them first. */
    POINTS,
    /** Ranks by more problems solved, then by less penalty, then by the earlier last solve. */
    ICPC;

    public Merit merit(Tally tally) {
        return this == ICPC
                ? new Merit(tally.solved(), tally.penalty(), tally.lastMinute(), 0)
                : new Merit(
                        Math.round(tally.score().doubleValue() * 100),
                        0,
                        0,
                        TimeUnit.MICROSECONDS.convert(Duration.between(Instant.EPOCH, tally.reachedAt())));
    }

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
