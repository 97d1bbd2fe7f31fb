package dev.umpire.grading.submission;

import dev.umpire.platform.Queries;
import dev.umpire.platform.Transactions;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Optional;
import org.apache.commons.lang3.ObjectUtils;
import org.jboss.logging.Logger;

/** Notifies staff of a JE, and computes the delay before the retry. */
@Singleton
public record JudgeErrors(InstantSource clock) {
    private static final Logger LOG = Logger.getLogger(JudgeErrors.class);
    private static final Duration SHORTEST_PAUSE = Duration.ofSeconds(5);
    private static final Duration LONGEST_PAUSE = Duration.ofMinutes(10);

    /** A notice is not repeated within this time, since one fault tends to hit a whole class and every retry. */
    private static final Duration QUIET_FOR = Duration.ofDays(1);

    private static final String NOTIFY_STAFF = """
            insert into notices (account_id, problem_id, message, created_at)
            select u.id, a.problem_id, ?2, ?3
            from submissions a left join contests k on k.id = a.contest_id,
                 lateral (select id from accounts where role = 'ADMIN'
                          union select account_id from owners where problem_id = a.problem_id
                          union select account_id from members where course_id = k.course_id and seat = 'INSTRUCTOR'
                          union select k.creator_id where k.course_id is null) u
            where a.id = ?1 and u.id is not null
              and not exists (select from notices where account_id = u.id and message = ?2 and created_at > ?4)""";

    /** If the judgement is a JE that will be retried, reports it and returns the delay before the retry. */
    public Optional<Duration> pauseAfter(Submission submission, String slug, Judgement judgement) {
        return judgement.isFinal() ? Optional.empty() : Optional.of(report(submission, slug, judgement));
    }

    private Duration report(Submission submission, String slug, Judgement error) {
        LOG.errorf(
                "Submission %s to %s could not be judged: %s", Long.toString(submission.id), slug, error.staffMessage);
        Instant now = clock.instant();
        String message =
                "A submission to " + slug + " could not be judged. Among the submissions, the verdict Judge error"
                        + " lists each with its cause. They are judged again by themselves once that is mended."
                        + " If the problem is hidden, a closed contest then needs a rejudge that names it."
                        + " Settle any that remain, each on its page.";
        Transactions.run(() -> {
            // Without the lock, two concurrent errors would both send the notice.
            Transactions.lock("judge errors of " + slug);
            Queries.update(NOTIFY_STAFF, submission.id, message, now, now.minus(QUIET_FOR));
        });
        // Waiting as long again as the submission has waited so far gives an exponential backoff.
        Duration waited = Duration.between(submission.submittedAt, now);
        return ObjectUtils.min(LONGEST_PAUSE, ObjectUtils.max(SHORTEST_PAUSE, waited));
    }
}
