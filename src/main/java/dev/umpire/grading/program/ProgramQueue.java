package dev.umpire.grading.program;

import dev.umpire.platform.Transactions;
import dev.umpire.platform.jobs.Job;
import dev.umpire.platform.jobs.Jobs;
import jakarta.inject.Singleton;

/**
 * The queue of programs that have no judgement yet. Only each account's oldest program has a job. Its judgement queues
 * the account's next program behind everybody else's, so students take turns however many programs they send.
 */
@Singleton
record ProgramQueue(Jobs jobs) {
    /** Queues a program, as part of the transaction that stores it. */
    void add(long submissionId, long accountId, Job job) {
        lock(accountId);
        if (WaitingProgram.oldestOf(accountId).isEmpty()) {
            jobs.add(job, Long.toString(submissionId));
        }
        WaitingProgram waiting = new WaitingProgram();
        waiting.submissionId = submissionId;
        waiting.accountId = accountId;
        waiting.persistAndFlush();
    }

    /** Dequeues a program, as part of the transaction that stores its judgement. Later judgements change nothing. */
    void remove(long submissionId, long accountId, Job job) {
        lock(accountId);
        if (WaitingProgram.delete("submissionId", submissionId) > 0) {
            WaitingProgram.oldestOf(accountId).ifPresent(next -> jobs.add(job, Long.toString(next.submissionId)));
        }
    }

    private static void lock(long accountId) {
        Transactions.lock("programs of " + accountId);
    }
}
