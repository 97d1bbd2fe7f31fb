package dev.umpire.standings.sync;

import dev.umpire.grading.submission.Judgement;
import dev.umpire.platform.Transactions;
import dev.umpire.scoring.Result;
import dev.umpire.scoring.Slot;
import dev.umpire.standings.board.Scope;
import dev.umpire.standings.board.Setup;
import jakarta.inject.Singleton;
import java.math.BigDecimal;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/** Reads results by the million, so in plain SQL and as a stream. Each method gives them by account. */
@Singleton
public final class StoredResults {
    /** Few differ, so a query parses each once. */
    private record StoredMark(
            String verdict, BigDecimal score, @Nullable String parts, long revisionId) {
        Result.Mark parse() {
            return Judgement.mark(verdict, score, parts, revisionId);
        }
    }

    private static final int FETCHED_AT_ONCE = 10_000;

    private static final String SELECT = """
            select s.account_id, s.id, s.submitted_at, a.contest_id, a.problem_id, a.part,
                   j.id, j.verdict, j.score, j.judged_at, j.parts, s.language, j.revision_id,
                   j.verdict <> 'JE' or j.settled
            from submissions s
            join attempts a on a.id = s.attempt_id and a.trial_revision_id is null and not a.by_staff
            left join judgements j on j.submission_id = s.id and j.is_current
            where\s""";

    private final Map<Result.Place, Result.Place> places = new ConcurrentHashMap<>();
    private final Map<Result.Mark, Result.Mark> marks = new ConcurrentHashMap<>();
    private final DataSource database;

    StoredResults(DataSource database) {
        this.database = database;
    }

    public Map<Long, List<Result>> in(Setup setup) {
        return select(within(setup));
    }

    /** Of one account. */
    public List<Result> of(long accountId, Setup setup) {
        return select(within(setup) + " and a.account_id = ?", accountId).getOrDefault(accountId, List.of());
    }

    /** Those on one problem. */
    public Map<Long, List<Result>> on(long problemId, Setup setup) {
        return select(within(setup) + " and a.problem_id = ?", problemId);
    }

    /** Of these accounts, without what is pending and what plainly earns nothing. That is enough for grades. */
    public Map<Long, List<Result>> earning(Collection<Long> accounts, Setup setup) {
        return select(within(setup) + " and " + among("a.account_id", accounts)
                + " and (j.score > 0 or j.verdict = 'AC' or j.parts is not null)");
    }

    /** The condition that a result belongs to the setup's board. */
    private static String within(Setup setup) {
        return setup.scope().equals(Scope.OVERALL) ? "a.contest_id is null" : among("a.contest_id", setup.contestIds());
    }

    /** The ids are written into the text, so that each plan is made for their number. */
    private static String among(String column, Collection<Long> ids) {
        return ids.stream().map(String::valueOf).collect(Collectors.joining(",", column + " = any('{", "}')"));
    }

    /** Those that were stored or judged by a transaction of the window. */
    Map<Long, List<Result>> writtenIn(CommitWindow window) {
        return select(
                "s.id = any(array(select id from submissions where %1$s union select submission_id from judgements where %1$s))"
                        .formatted(window.condition()));
    }

    /** The same, with the place and the mark that all its likes share. */
    Result shared(Result result) {
        Result.Mark mark = result.mark();
        return new Result(
                result.submission(),
                result.judgement(),
                places.computeIfAbsent(result.place(), place -> place),
                result.at(),
                mark == null ? null : marks.computeIfAbsent(mark, same -> same),
                result.judgedAtMillis());
    }

    /** In a transaction, outside which the driver would read all rows at once. */
    private Map<Long, List<Result>> select(String condition, Object... values) {
        return Transactions.call(() -> {
            try (Connection connection = database.getConnection();
                    PreparedStatement statement = connection.prepareStatement(SELECT + condition)) {
                statement.setFetchSize(FETCHED_AT_ONCE);
                for (int i = 0; i < values.length; i++) {
                    statement.setObject(i + 1, values[i]);
                }
                Map<Long, List<Result>> results = new HashMap<>();
                Map<StoredMark, Result.Mark> parsed = new HashMap<>();
                try (ResultSet row = statement.executeQuery()) {
                    while (row.next()) {
                        results.computeIfAbsent(row.getLong(1), account -> new ArrayList<>())
                                .add(shared(read(row, parsed)));
                    }
                }
                return results;
            }
        });
    }

    private static Result read(ResultSet row, Map<StoredMark, Result.Mark> parsed) throws SQLException {
        Result.Place place =
                new Result.Place(new Slot(row.getLong(4), row.getLong(5)), row.getString(6), row.getString(12));
        Instant at = row.getObject(3, OffsetDateTime.class).toInstant();
        String verdict = row.getString(8);
        return verdict == null
                ? Result.pending(row.getLong(2), place, at)
                : new Result(
                        row.getLong(2),
                        row.getLong(7),
                        place,
                        at,
                        row.getBoolean(14)
                                ? parsed.computeIfAbsent(
                                        new StoredMark(
                                                verdict, row.getBigDecimal(9), row.getString(11), row.getLong(13)),
                                        StoredMark::parse)
                                : null,
                        row.getObject(10, OffsetDateTime.class).toInstant().toEpochMilli());
    }
}
