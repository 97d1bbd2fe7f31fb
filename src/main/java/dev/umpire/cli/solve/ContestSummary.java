package dev.umpire.cli.solve;

import static java.util.Objects.requireNonNull;

import dev.umpire.cli.Failure;
import dev.umpire.cli.client.Remote;
import dev.umpire.cli.terminal.Amounts;
import dev.umpire.course.Seat;
import dev.umpire.scoring.Scoring;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the commands need of a contest. The fields are those of the API. */
record ContestSummary(
        String slug,
        String title,
        Scoring scoring,
        List<String> problems,
        boolean frozen,
        @Nullable Instant freezeAt,
        Seat role,
        boolean requireSource,
        @Nullable Late late,
        @Nullable Yours yours) {

    record Late(
            @Nullable BigDecimal percentPerDay, @Nullable BigDecimal percentPerHour) {

        /** Words it, as in "10% for each day begun". */
        String loss() {
            return percentPerHour == null
                    ? Amounts.number(requireNonNull(percentPerDay)) + "% for each day begun"
                    : Amounts.number(percentPerHour) + "% for each hour begun";
        }
    }

    record Yours(Instant onTimeUntil) {}
    /** Returns null if the slug is null. */
    static @Nullable ContestSummary fetch(Remote server, @Nullable String slug) throws InterruptedException {
        return slug == null ? null : server.get("contests/" + Failure.requireSlug(slug), ContestSummary.class);
    }
}
