package dev.umpire.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A {@link Term}'s students answer open attempts on 32 connections: each first wrongly, and some time later rightly. */
final class VerdictLoad {
    /** The time in milliseconds. */
    record Figures(double perSecond, double p99) {}

    static final int CONNECTIONS = 32;
    private static final int LINES = 20;

    /** So many attempts are answered wrongly in a row, and then rightly in the same order. */
    private static final int ROUND = 1000;

    private static final String SEED = """
            set session_replication_role = replica;
            insert into cases (id, revision_id, part, seed, pooled, input_size, input_bytes, answer_size, answer_bytes)
            select {first} + n, p.published_revision_id, 'main', {first} + n, false, length(text), text, length(text), text
            from generate_series(0, {attempts} - 1) n
            join (select *, row_number() over (order by id) - 1 as number from problems) p on p.number = (n + n / {students}) % 20,
                 lateral (select convert_to(string_agg((n::bigint * line * 7919 % 1000003)::text || e'\\n', '' order by line), 'UTF8') as text
                          from generate_series(1, {lines}) line) answer
            order by n;
            insert into attempts (id, participant_id, problem_id, part, case_id, opened_at, solved, tries, tries_used, tries_held,
                                  contest_id)
            select c.id, {first student} + (c.id - {first}) % {students}, r.problem_id, 'main', c.id, now(), false, 10, 0, 0,
                   {contest}
            from cases c join revisions r on r.id = c.revision_id where c.id >= {first} order by c.id""";

    private final Term term;
    private final int firstId;
    private final List<Integer> order;
    private int sent;

    /** @param contest SQL for the attempts' contest */
    private VerdictLoad(Term term, int firstId, int attempts, String contest) throws SQLException {
        this.term = term;
        this.firstId = firstId;
        term.seed(SEED.replace("{first}", "" + firstId)
                .replace("{first student}", "" + Term.FIRST_ID)
                .replace("{attempts}", "" + attempts)
                .replace("{students}", "" + term.students)
                .replace("{lines}", "" + LINES)
                .replace("{contest}", contest));
        order = new ArrayList<>(IntStream.range(0, attempts).boxed().toList());
        Collections.shuffle(order, new Random(1));
    }

    static VerdictLoad inContest(Term term, int attempts) throws SQLException {
        return new VerdictLoad(term, 5_000_000, attempts, "(select id from contests)");
    }

    /** Closes the term's contest, so that its students may practise on the problems that it lists. */
    static VerdictLoad inPractice(Term term, int attempts) throws SQLException {
        term.moveDeadline(24 * 60 - 1);
        return new VerdictLoad(term, 7_000_000, attempts, "null");
    }

    /** Any answer but a 201 with the verdict that is due fails it. */
    Figures run(Duration length) throws IOException {
        long started = System.nanoTime();
        long[] times = Exchanges.run(
                term.server.address(),
                Stream.generate(() -> connection(started + length.toNanos()))
                        .limit(CONNECTIONS)
                        .toList());
        return new Figures(
                times.length * 1e9 / (System.nanoTime() - started), times[(int) (times.length * 0.99)] / 1e6);
    }

    private Exchanges.Script connection(long end) {
        return new Exchanges.Script() {
            private boolean right;

            @Override
            public byte[] next(String answer) {
                if (answer != null && !Exchanges.body(answer, 201).contains(right ? "\"AC\"" : "\"WA\"")) {
                    throw new AssertionError("The wrong verdict: " + answer);
                }
                if (System.nanoTime() > end) {
                    return null;
                }
                right = sent / ROUND % 2 == 1;
                int attempt = order.get(sent / (2 * ROUND) * ROUND + sent % ROUND);
                sent++;
                return request(attempt, right);
            }
        };
    }

    private byte[] request(int attempt, boolean right) {
        StringBuilder output = new StringBuilder();
        for (int line = 1; line <= LINES; line++) {
            output.append((long) attempt * line * 7919 % 1_000_003 + (right || line != 1 + attempt % LINES ? 0 : 1))
                    .append('\n');
        }
        return Exchanges.post(
                "/api/v1/attempts/" + (firstId + attempt) + "/submissions",
                "s" + attempt % term.students,
                output.toString());
    }

    /** Checks the rows and the attempts' tries, and gives the number of outputs. */
    int checkAllAreStored() throws SQLException {
        String own = " between " + firstId + " and " + (firstId + order.size());
        assertThat(term.count(
                        "select count(*) from submissions s join judgements j on j.submission_id = s.id and j.is_current where attempt_id"
                                + own))
                .isEqualTo(term.count("select sum(tries_used) from attempts where id" + own))
                .isEqualTo(sent);
        return sent;
    }
}
