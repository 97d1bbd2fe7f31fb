package dev.umpire.cli.solve;

import dev.umpire.cli.Failure;
import dev.umpire.cli.client.Remote;
import dev.umpire.cli.client.Request;
import dev.umpire.grading.attempt.AttemptState;
import dev.umpire.grading.attempt.AttemptView;
import dev.umpire.scoring.Scoring;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A student's progress at a problem, before an attempt is opened.
 *
 * @param contest the one in which the work will count; null for practice
 */
record StudentProgress(@Nullable ContestSummary contest, List<StudentProgress.Part> parts) {
    /** One part, with the fields of the API's progress route. */
    record Part(
            String name,
            boolean solved,
            @Nullable AttemptView attempt,
            @Nullable Long attemptsLeft) {}

    private record Answer(@Nullable String contest, List<Part> parts) {}

    static StudentProgress fetch(Remote server, String slug, @Nullable String contest) throws InterruptedException {
        Answer progress = server.get(Remote.with("problems/" + slug + "/progress", "contest", contest), Answer.class);
        return new StudentProgress(ContestSummary.fetch(server, progress.contest()), progress.parts());
    }

    /** For a resumed attempt, only its own contest is needed. */
    static StudentProgress of(Remote server, AttemptView attempt) throws InterruptedException {
        return new StudentProgress(ContestSummary.fetch(server, attempt.contest()), List.of());
    }

    /** Lists the names of the solved parts. */
    List<String> solved() {
        return parts.stream().filter(Part::solved).map(Part::name).toList();
    }

    /** Gives up the part's open attempt, unless it is the last that a contest allows. */
    void giveUp(Remote server, String name) throws InterruptedException {
        for (Part part : parts) {
            AttemptView attempt = part.attempt();
            if (part.name().equals(name) && attempt != null && attempt.state() == AttemptState.OPEN) {
                if (Objects.equals(part.attemptsLeft(), 0L)) {
                    throw Failure.refused("The contest allows you no other input at this part, so attempt "
                            + attempt.id() + " was kept.");
                }
                server.requireSuccess(server.sendWithRetries(Request.delete("attempts/" + attempt.id())));
            }
        }
    }

    boolean countsPoints() {
        return contest == null || contest.scoring() == Scoring.POINTS;
    }

    /** The student's deadline, if late work is accepted after it; otherwise null. */
    @Nullable
    Instant softDeadline() {
        return contest == null || contest.late() == null || contest.yours() == null
                ? null
                : contest.yours().onTimeUntil();
    }
}
