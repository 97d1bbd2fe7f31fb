package dev.umpire.grading.tryout;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.umpire.judge.Bytes;
import dev.umpire.judge.source.TimeFactor;
import dev.umpire.platform.Sql;
import dev.umpire.platform.StoredJson;
import java.io.IOException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A tryout in the table {@code tryouts}, which has at most one for each account.
 *
 * @param check null when the input is the student's own
 */
record TryoutRow(
        UUID id,
        long revisionId,
        String language,
        TimeFactor timeFactor,
        Bytes source,
        Bytes input,
        @Nullable Check check) {
    /**
     * What the output is held against.
     *
     * @param judgedAs the name of the case or the part that the counterexample was found for
     */
    record Check(String answer, String judgedAs) {}

    /** What a worker hands back: a view, or else the status and the sentence of a refusal. */
    record Reply(@Nullable TryoutView view, int status, String refusal) {
        static Reply of(TryoutView view) {
            return new Reply(view, 0, "");
        }

        static Reply refusing(int status, String sentence) {
            return new Reply(null, status, sentence);
        }
    }

    /** Stores the row, unless the account has one. It needs a transaction. */
    boolean insert(long accountId, Instant expiresAt) throws IOException {
        return Sql.execute(
                        """
                        insert into tryouts (id, account_id, revision_id, language, time_factor, source, input, answer,
                                             judged_as, expires_at)
                        values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) on conflict (account_id) do nothing""",
                        id,
                        accountId,
                        revisionId,
                        language,
                        timeFactor.value(),
                        source.readAll(),
                        input.readAll(),
                        check == null ? null : check.answer().getBytes(UTF_8),
                        check == null ? null : check.judgedAs(),
                        expiresAt)
                > 0;
    }

    /** Finds the row if its program has yet to run. */
    static Optional<TryoutRow> waiting(UUID id) {
        return Sql.read("select * from tryouts where id = ? and result is null", row -> read(id, row), id).stream()
                .findFirst();
    }

    private static TryoutRow read(UUID id, ResultSet row) throws SQLException {
        byte[] source = row.getBytes("source");
        byte[] input = row.getBytes("input");
        byte[] answer = row.getBytes("answer");
        return new TryoutRow(
                id,
                row.getLong("revision_id"),
                row.getString("language"),
                new TimeFactor(row.getBigDecimal("time_factor")),
                Bytes.of(source),
                Bytes.of(input),
                answer == null ? null : new Check(new String(answer, UTF_8), row.getString("judged_as")));
    }

    static void answer(UUID id, Reply reply) {
        Sql.executeAnywhere(
                "update tryouts set result = ?, source = '', input = '' where id = ?", StoredJson.write(reply), id);
    }

    static Optional<Reply> replyTo(UUID id) {
        return Sql.read(
                        "select result from tryouts where id = ? and result is not null",
                        row -> StoredJson.read(row.getString(1), Reply.class),
                        id)
                .stream()
                .findFirst();
    }

    static boolean exists(UUID id) {
        return !Sql.read("select from tryouts where id = ?", row -> true, id).isEmpty();
    }

    static void delete(UUID id) {
        Sql.executeAnywhere("delete from tryouts where id = ?", id);
    }

    /** Deletes the rows that no request waits for any more. */
    static void deleteExpired(Instant now) {
        Sql.executeAnywhere("delete from tryouts where expires_at < ?", now);
    }
}
