package dev.umpire.insight;

import java.time.Instant;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/**
 * How a class is doing on one problem.
 *
 * @param contest null when the view covers all work on the problem
 * @param students the number of a course's enrolled students, or without a course, of those who have begun
 * @param counterexamples the largest group first
 */
public record ClassView(
        String problem,
        String title,
        @Nullable String contest,
        int students,
        List<PartInsight> parts,
        List<Group> counterexamples) {
    /**
     * How a class is doing on one part. Each student has either not started, is working, is stuck or has solved it. The
     * medians are null until somebody has solved it.
     *
     * @param tries a histogram of the submissions needed to solve the part, including the accepted one
     * @param times a histogram of the time from a student's first input to their solve
     * @param mistakes the commonest first
     * @param watched whether the part's answers differ enough to tell whose input an output answers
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
     * A student who has not solved a part after several tries, or after a long time.
     *
     * @param since when they took their first input
     * @param hint the latest hint found for them, even if it was withheld; null if there is none
     */
    public record Stuck(
            String username,
            String name,
            int wrong,
            Instant since,
            @Nullable String hint) {}

    /**
     * The students whose latest submission with a counterexample fails on one input.
     *
     * @param key names the input among the problem's counterexamples
     * @param summary the input in a few words
     * @param hint what an owner has attached; null if nothing
     */
    @Schema(name = "CounterexampleGroup")
    public record Group(
            String key,
            String summary,
            String input,
            String expected,
            int count,
            @Nullable String hint,
            List<Refuted> students) {}

    /** A student in a group. {@code solved} tells whether they have solved it since. */
    public record Refuted(String username, String name, long submission, boolean solved) {}

    public record Bar(String label, int students) {}

    /** The wrong submissions that share a hint. The hint is null for those with no recognised mistake. */
    public record Mistake(@Nullable String hint, int students, int submissions) {}

    /**
     * A wrong submission that answers another student's input.
     *
     * @param otherSubmission the other student's accepted submission, or else their last; null if they have sent none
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
