package dev.umpire.grading.program;

import dev.umpire.platform.Sql;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.jobs.Job;
import dev.umpire.platform.jobs.Jobs;
import dev.umpire.run.language.Language;
import jakarta.inject.Singleton;
import java.util.List;

/**
 * The queue of programs that have no judgement yet. Only each account's oldest program has a job. Its judgement queues
 * the account's next program behind everybody else's, so students take turns however many programs they send.
 */
@Singleton
record ProgramQueue(Jobs jobs) {
    private record Next(long submissionId, String language) {}

    /** The statement does not see its own row, so it tells whether the account had none before. */
    private static final String ADD = """
            insert into waiting_programs (submission_id, account_id, faults, started) values (?, ?, 0, false)
            returning not exists (select from waiting_programs where account_id = ?)""";

    private static final String REMOVE = """
            with gone as (delete from waiting_programs where submission_id = ? returning submission_id, account_id)
            select s.id, s.language
            from gone join waiting_programs w on w.account_id = gone.account_id and w.submission_id <> gone.submission_id
            join submissions s on s.id = w.submission_id
            order by s.id limit 1""";

    /** Queues a program, as part of the transaction that stores it. */
    void add(long submissionId, long accountId, Language language, Job job) {
        lock(accountId);
        if (Sql.list(ADD, row -> row.getBoolean(1), submissionId, accountId, accountId)
                .get(0)) {
            jobs.add(job, Long.toString(submissionId), language.code());
        }
    }

    /**
     * Dequeues a program, as part of the transaction that stores its judgement. Later judgements change nothing.
     *
     * @return whether the account's next program was queued
     */
    boolean remove(long submissionId, long accountId, Job job) {
        lock(accountId);
        List<Next> next = Sql.list(REMOVE, row -> new Next(row.getLong(1), row.getString(2)), submissionId);
        next.forEach(program -> jobs.add(job, Long.toString(program.submissionId()), program.language()));
        return !next.isEmpty();
    }

    private static void lock(long accountId) {
        Transactions.lock("programs of " + accountId);
    }
}
