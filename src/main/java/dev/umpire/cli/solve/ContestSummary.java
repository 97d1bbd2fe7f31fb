package dev.umpire.cli.solve;

import dev.umpire.cli.Failure;
import dev.umpire.cli.client.Remote;
import dev.umpire.course.Seat;
import dev.umpire.scoring.Scoring;
import dev.umpire.scoring.time.Period;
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
        Period.@Nullable Late late,
        @Nullable Yours yours) {

    record Yours(Instant onTimeUntil) {}
    /** Returns null if the slug is null. */
    static @Nullable ContestSummary fetch(Remote server, @Nullable String slug) throws InterruptedException {
        return slug == null ? null : server.get("contests/" + Failure.requireSlug(slug), ContestSummary.class);
    }
}
