package dev.umpire.grading.counterexample;

import dev.umpire.grading.GradingSettings;
import dev.umpire.grading.submission.Judgement;
import dev.umpire.grading.submission.Submission;
import dev.umpire.platform.Environment;
import dev.umpire.platform.Sql;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.jobs.Jobs;
import jakarta.inject.Singleton;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The searches that have not ended. Each is queued together with one job, but a job takes whichever search is the most
 * urgent when it starts. So asking for a search moves it forward without touching the queue of jobs.
 */
@Singleton
public record SearchQueue(Jobs jobs, SearchJob job, Environment environment) {
    private static final String ADD = """
            insert into searches (judgement_id, problem_id, account_id, asked, language) values (?, ?, ?, ?, ?)
            on conflict do nothing""";

    /** The result is compared, so that of two requests at once only one queues it. */
    private static final String REPEAT = """
            update searches set asked = true, job = null, starts = 0, ending = null, told = false, again_at = null
            where judgement_id = ? and ending is not null and result = ?""";

    /**
     * Queues the search that a new judgement gets by itself, if any, as part of the transaction under way. If it did,
     * call {@link #wake} after the commit.
     */
    public boolean addUnasked(Submission submission, Judgement judgement) {
        return GradingSettings.from(environment).searchesUnasked()
                // A rejudge would use up the allowances of students who are not looking.
                && judgement.rejudgeId == null
                && Rejected.whyNot(submission, judgement).isEmpty()
                && Rejected.hasProgram(submission)
                && add(submission, judgement, false);
    }

    public void wake() {
        jobs.wake(job);
    }

    /**
     * Queues a search or queues it again, and puts it before those that nobody has asked for.
     *
     * @param known the search as the caller has read it; null if there was none
     */
    void ask(Rejected rejected, @Nullable StoredSearch known) {
        if (known != null && known.ending == null) {
            if (!known.asked) {
                Sql.executeAnywhere("update searches set asked = true where judgement_id = ?", known.judgementId);
            }
            return;
        }
        Transactions.run(() -> {
            if (known == null) {
                add(rejected.submission(), rejected.judgement(), true);
            } else {
                addJobIf(Sql.execute(REPEAT, known.judgementId, known.result) > 0);
            }
        });
        wake();
    }

    void markTold(StoredSearch search) {
        Sql.executeAnywhere(
                "update searches set told = true where judgement_id = ? and ending = 'WITHHELD'", search.judgementId);
    }

    private boolean add(Submission submission, Judgement judgement, boolean asked) {
        return addJobIf(Sql.execute(
                        ADD,
                        judgement.id,
                        submission.placement.problemId(),
                        submission.accountId,
                        asked,
                        submission.kind().language())
                > 0);
    }

    private boolean addJobIf(boolean isQueued) {
        if (isQueued) {
            jobs.add(job, UUID.randomUUID().toString());
        }
        return isQueued;
    }
}
