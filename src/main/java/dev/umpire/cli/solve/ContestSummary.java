package dev.umpire.cli.solve;

import dev.umpire.cli.Failure;
import dev.umpire.cli.client.Remote;
import dev.umpire.contest.Allowance;
import dev.umpire.course.Seat;
import dev.umpire.scoring.Period;
import dev.umpire.scoring.Scoring;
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
        @Nullable Allowance yours) {
    /** Returns null if the slug is null. */
    static @Nullable ContestSummary fetch(Remote server, @Nullable String slug) throws InterruptedException {
        return slug == null ? null : server.get("contests/" + Failure.requireSlug(slug), ContestSummary.class);
    }
}
