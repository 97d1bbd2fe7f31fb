package dev.umpire.cli;

import dev.umpire.grading.AttemptView;
import dev.umpire.scoring.Scoring;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is known of the student and the problem before an attempt is opened.
 *
 * @param contest the one in which the work will count; null for practice
 * @param solved the names of parts
 */
record Outlook(@Nullable ContestSummary contest, List<String> solved) {
    private record Answer(@Nullable String contest, List<Part> parts) {}

    private record Part(String name, boolean solved) {}

    static Outlook fetch(Remote server, String slug, @Nullable String contest) throws InterruptedException {
        Answer progress = server.get(Remote.with("problems/" + slug + "/progress", "contest", contest), Answer.class);
        List<String> solved = new ArrayList<>();
        for (Part part : progress.parts()) {
            if (part.solved()) {
                solved.add(part.name());
            }
        }
        return new Outlook(ContestSummary.fetch(server, progress.contest()), solved);
    }

    /** An attempt stays in its own contest, or in none. */
    static Outlook of(Remote server, AttemptView attempt) throws InterruptedException {
        return new Outlook(ContestSummary.fetch(server, attempt.contest()), List.of());
    }

    boolean countsPoints() {
        return contest == null || contest.scoring() == Scoring.POINTS;
    }

    /** The student's own, if work is still taken after it; else null. */
    @Nullable
    Instant softDeadline() {
        return contest == null || contest.late() == null || contest.yours() == null
                ? null
                : contest.yours().endsAt();
    }
}
