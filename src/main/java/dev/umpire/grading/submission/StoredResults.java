package dev.umpire.grading.submission;

import static java.util.Objects.requireNonNull;

import dev.umpire.platform.Sql;
import dev.umpire.platform.Transactions;
import dev.umpire.scoring.Result;
import dev.umpire.scoring.Slot;
import jakarta.inject.Singleton;
import java.math.BigDecimal;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/**
 * The one query that reads the results that earn points, for boards, grades and rejudges alike. There may be millions,
 * so it streams them, and equal places and marks share one object.
 */
@Singleton
public final class StoredResults {
    /**
     * Which results to read, as SQL on the submission {@code s} and its judgement {@code j}. The ids are written into the
     * text, so that each plan is made for their number.
     */
    public record Filter(String sql) {
        /** {@link Slot#NO_CONTEST} by itself stands for practice. */
        public static Filter inContests(List<Long> ids) {
            return new Filter(
                    ids.equals(List.of(Slot.NO_CONTEST)) ? "s.contest_id is null" : among("s.contest_id", ids));
        }

        static Filter ofSubmissions(Collection<Long> ids) {
            return new Filter(among("s.id", ids));
        }

        /** The results that were stored or judged by a transaction whose id, {@code tx}, meets the condition. */
        public static Filter writtenBy(String transactions) {
            return new Filter(
                    "s.id = any(array(select id from submissions where %1$s union select submission_id from judgements where %1$s))"
                            .formatted(transactions));
        }

        public Filter of(Collection<Long> participantIds) {
            return new Filter(sql + " and " + among("s.participant_id", participantIds));
        }

        public Filter on(long problemId) {
            return new Filter(sql + " and s.problem_id = " + problemId);
        }

        /** Leaves out the results that cannot add to a grade, except in these contests. */
        public Filter earning(Collection<Long> whole) {
            return new Filter(sql + " and (j.score > 0 or j.verdict = 'AC' or s.kind = 'PROGRAM' or "
                    + among("s.contest_id", whole) + ")");
        }

        private static String among(String column, Collection<Long> ids) {
            return ids.stream().map(String::valueOf).collect(Collectors.joining(",", column + " = any('{", "}')"));
        }
    }

    /** A mark as the query gives it. Few of them differ, so each is parsed once. */
    private record StoredMark(
            String verdict, BigDecimal score, @Nullable String parts, long revisionId) {
        Result.Mark parse() {
            return Judgement.mark(verdict, score, parts, revisionId);
        }
    }

    private static final int FETCH_SIZE = 10_000;

    private static final String SELECT = """
            select s.participant_id, s.id, s.submitted_at, s.contest_id, s.problem_id, s.part, s.language,
                   j.id, j.verdict, j.score, j.judged_at, j.revision_id, j.settled,
                   case when s.kind = 'PROGRAM' then %s end
            from submissions s left join judgements j on j.submission_id = s.id and j.is_current
            where s.trial_revision_id is null and not s.by_staff and\s""".formatted(Judgement.partsSql("part_results where judgement_id = j.id"));

    private final Map<Result.Place, Result.Place> places = new ConcurrentHashMap<>();
    private final Map<Result.Mark, Result.Mark> marks = new ConcurrentHashMap<>();
    private final DataSource database;

    StoredResults(DataSource database) {
        this.database = database;
    }

    /** Gives the results by participant, in no order. */
    public Map<Long, List<Result>> read(Filter filter) {
        // Outside a transaction, the driver would read all rows at once.
        return Transactions.call(() -> {
            try (Connection connection = database.getConnection();
                    PreparedStatement statement = connection.prepareStatement(SELECT + filter.sql())) {
                statement.setFetchSize(FETCH_SIZE);
                Map<Long, List<Result>> results = new HashMap<>();
                Map<StoredMark, Result.Mark> parsed = new HashMap<>();
                try (ResultSet row = statement.executeQuery()) {
                    while (row.next()) {
                        results.computeIfAbsent(row.getLong(1), participant -> new ArrayList<>())
                                .add(shared(read(row, parsed)));
                    }
                }
                return results;
            }
        });
    }

    /** Gives an equal result that shares its place and its mark with all others like it. */
    public Result shared(Result result) {
        Result.Mark mark = result.mark();
        return new Result(
                result.submission(),
                result.judgement(),
                places.computeIfAbsent(result.place(), place -> place),
                result.at(),
                mark == null ? null : marks.computeIfAbsent(mark, same -> same),
                result.judgedAtMillis());
    }

    private static Result read(ResultSet row, Map<StoredMark, Result.Mark> parsed) throws SQLException {
        Result.Place place =
                new Result.Place(new Slot(row.getLong(4), row.getLong(5)), row.getString(6), row.getString(7));
        Instant at = requireNonNull(Sql.instant(row, "submitted_at"));
        String verdict = row.getString(9);
        if (verdict == null) {
            return Result.pending(row.getLong(2), place, at);
        }
        StoredMark mark = new StoredMark(verdict, row.getBigDecimal(10), row.getString(14), row.getLong(12));
        return new Result(
                row.getLong(2),
                row.getLong(8),
                place,
                at,
                Judgement.isFinal(verdict, row.getBoolean(13)) ? parsed.computeIfAbsent(mark, StoredMark::parse) : null,
                requireNonNull(Sql.instant(row, "judged_at")).toEpochMilli());
    }
}
