package dev.umpire.cli.solve;

import dev.umpire.cli.Failure;
import dev.umpire.cli.client.ContestSummary;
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
 * What is known of the student and the problem before an attempt is opened.
 *
 * @param contest the one in which the work will count; null for practice
 */
record Outlook(@Nullable ContestSummary contest, List<Outlook.Part> parts) {
    /** As in the API's progress. */
    record Part(
            String name,
            boolean solved,
            @Nullable AttemptView attempt,
            @Nullable Long attemptsLeft) {}

    private record Answer(@Nullable String contest, List<Part> parts) {}

    static Outlook fetch(Remote server, String slug, @Nullable String contest) throws InterruptedException {
        Answer progress = server.get(Remote.with("problems/" + slug + "/progress", "contest", contest), Answer.class);
        return new Outlook(ContestSummary.fetch(server, progress.contest()), progress.parts());
    }

    /** An attempt stays in its own contest, or in none. */
    static Outlook of(Remote server, AttemptView attempt) throws InterruptedException {
        return new Outlook(ContestSummary.fetch(server, attempt.contest()), List.of());
    }

    /** The names of parts. */
    List<String> solved() {
        return parts.stream().filter(Part::solved).map(Part::name).toList();
    }

    /** Refuses to give up the last attempt that a contest allows. */
    void giveUp(Remote server, String name) throws InterruptedException {
        for (Part part : parts) {
            AttemptView attempt = part.attempt();
            if (part.name().equals(name) && attempt != null && attempt.state() == AttemptState.OPEN) {
                if (Objects.equals(part.attemptsLeft(), 0L)) {
                    throw Failure.refused("The contest allows you no other input at this part, so attempt "
                            + attempt.id() + " was kept.");
                }
                server.requireSuccess(server.insist(Request.delete("attempts/" + attempt.id())));
            }
        }
    }

    boolean countsPoints() {
        return contest == null || contest.scoring() == Scoring.POINTS;
    }

    /** The student's own, if work is still taken after it; else null. */
    @Nullable
    Instant softDeadline() {
        return contest == null || contest.late() == null || contest.yours() == null
                ? null
                : contest.yours().onTimeUntil();
    }
}
