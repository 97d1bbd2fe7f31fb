package dev.umpire.grading.counterexample;

import dev.umpire.counterexample.Budget;
import dev.umpire.grading.attempt.AttemptStatus;
import dev.umpire.judge.Bytes;
import dev.umpire.platform.Sql;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.storage.ContentStore;
import dev.umpire.problem.pool.Case;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;

/** Knows the tests in the inputs of all open attempts at a problem, whoever holds them and whichever revision made them. */
@Singleton
record OpenInputs(ContentStore contents, InstantSource clock) {
    /** Divides an input into tests, and gives their digests. */
    @FunctionalInterface
    interface Divider {
        long[] testsOf(Bytes input) throws IOException, InterruptedException;
    }

    private static final String OPEN = "a.problem_id = ? and " + AttemptStatus.IS_OPEN;

    private static final String FORGET_CLOSED = """
            delete from open_tests where (case_id, layout) in (
                select t.case_id, t.layout from open_tests t join attempts a on a.case_id = t.case_id
                where a.problem_id = ? and not (%s) for update of t skip locked)""".formatted(AttemptStatus.IS_OPEN);

    /** The order is random, so that searches which start together share the work. */
    private static final String MISSING = """
            select a.case_id from attempts a
            where %s and not exists (select from open_tests where case_id = a.case_id and layout = ?)
            order by random() limit 20""".formatted(OPEN);

    private static final String ADD =
            "insert into open_tests (case_id, layout, tests) values (?, ?, ?) on conflict do nothing";

    private static final String HAS = """
            select from open_tests t join attempts a on a.case_id = t.case_id
            where t.tests @> array[?::bigint] and t.layout = ? and %s limit 1""".formatted(OPEN);

    /** Gives a number that changes when an attempt at the problem opens or closes. */
    static long mark(long problemId, Instant now) {
        String sum = "select coalesce(sum(hashint8(a.id)), 0) from attempts a where " + OPEN;
        return Sql.read(sum, row -> row.getLong(1), problemId, now).get(0);
    }

    /** Indexes the open inputs that this layout has not divided yet. Only then is {@link #have} right. */
    void catchUp(long problemId, String layout, Divider divider, Budget.Pause pause)
            throws IOException, InterruptedException {
        Sql.executeAnywhere(FORGET_CLOSED, problemId, clock.instant());
        List<Long> missing;
        do {
            missing = Sql.read(MISSING, row -> row.getLong(1), problemId, clock.instant(), layout);
            for (long caseId : missing) {
                pause.whileBusy();
                Case given = Transactions.call(() -> Case.findById(caseId));
                long[] tests = divider.testsOf(() -> contents.open(given.input));
                Sql.executeAnywhere(ADD, caseId, layout, tests);
            }
        } while (!missing.isEmpty());
    }

    boolean have(long problemId, String layout, long test) {
        return !Sql.read(HAS, row -> true, test, layout, problemId, clock.instant())
                .isEmpty();
    }
}
