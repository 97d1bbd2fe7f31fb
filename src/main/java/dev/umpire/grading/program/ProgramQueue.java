package dev.umpire.grading.program;

import dev.umpire.platform.Transactions;
import dev.umpire.platform.jobs.Job;
import dev.umpire.platform.jobs.Jobs;
import jakarta.inject.Singleton;

/**
 * The programs that have no judgement yet. Only an account's oldest one has a job, and its judgement queues the next
 * behind everybody else's. So students take turns, however many programs one of them sends.
 */
@Singleton
final class ProgramQueue {
    private final Jobs jobs;

    ProgramQueue(Jobs jobs) {
        this.jobs = jobs;
    }

    /** Belongs in the transaction that stores the program. */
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

    /** Belongs in the transaction that stores a judgement. It does nothing unless that is the program's first. */
    void remove(long submissionId, long accountId, Job job) {
        lock(accountId);
        if (WaitingProgram.delete("submissionId", submissionId) > 0) {
            WaitingProgram.oldestOf(accountId).ifPresent(next -> jobs.add(job, Long.toString(next.submissionId)));
        }
    }

    /** Call it after the commit. */
    void wake(Job job) {
        jobs.wake(job);
    }

    private static void lock(long accountId) {
        Transactions.lock("programs of " + accountId);
    }
}
