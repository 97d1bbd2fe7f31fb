package dev.umpire.insight;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A class on one problem.
 *
 * @param contest null when it covers all work on the problem
 * @param students a course's enrolled ones; elsewhere those who have taken an input
 */
public record ClassView(
        String problem, String title, @Nullable String contest, int students, List<PartInsight> parts) {
    /**
     * A class on one part. Each student is in one of the first four. The medians are null until somebody has solved it.
     *
     * @param tries how many submissions it took those who solved it, the accepted one included
     * @param times how long it took them, from their first input
     * @param mistakes commonest first
     * @param watched whether its answers differ enough for an output to show whose input it answers
     */
    public record PartInsight(
            String name,
            List<Student> notStarted,
            int working,
            List<Stuck> stuck,
            int solved,
            @Nullable Long medianTries,
            @Nullable Long medianSeconds,
            List<Bar> tries,
            List<Bar> times,
            List<Mistake> mistakes,
            boolean watched,
            List<Flag> flags) {}

    public record Student(String username, String name) {}

    /**
     * Somebody who has not solved a part after several tries, or a long time.
     *
     * @param since when they took their first input
     * @param hint the last that they were given, or would have been; null for none
     */
    public record Stuck(
            String username,
            String name,
            int wrong,
            Instant since,
            @Nullable String hint) {}

    public record Bar(String label, int students) {}

    /** The wrong submissions with one hint, which is null for those in which nothing was recognised. */
    public record Mistake(@Nullable String hint, int students, int submissions) {}

    /**
     * A wrong submission that answers another student's input.
     *
     * @param otherSubmission the other's accepted one, or else their last; null if they have sent none
     */
    public record Flag(
            long submission,
            String username,
            long attempt,
            Instant submittedAt,
            String otherUsername,
            long otherAttempt,
            Instant otherOpenedAt,
            @Nullable Long otherSubmission) {}
}
