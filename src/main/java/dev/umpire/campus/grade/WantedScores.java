package dev.umpire.campus.grade;

import dev.umpire.contest.ContestOutline;
import dev.umpire.platform.Sql;
import dev.umpire.platform.Transactions;
import dev.umpire.scoring.Round;
import dev.umpire.scoring.Sheet;
import dev.umpire.standings.board.Setup;
import dev.umpire.standings.gradebook.ReleasedGrades;
import jakarta.inject.Singleton;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Compares a course's grades with what its LMS should hold, and makes those that differ due. */
@Singleton
record WantedScores(ReleasedGrades grades, InstantSource clock) {
    /** A column whose address is known. */
    record Bound(long id, long contestId) {}

    private record Wanted(@Nullable BigDecimal score, BigDecimal maximum) {
        Wanted {
            score = score == null ? null : score.stripTrailingZeros();
            maximum = maximum.stripTrailingZeros();
        }
    }

    private record Listed(long accountId, String subject) {}

    /** It adds nothing if the column or the person has been removed meanwhile. */
    private static final String STORE = """
            insert into lms_scores as s (column_id, course_id, subject, score, maximum, worked_at, due_at)
            select c.id, c.course_id, m.subject, ?::numeric, ?, ?::timestamptz, ?
            from lms_columns c join lms_members m using (course_id) where c.id = ? and m.subject = ?
            on conflict (column_id, subject) do update
            set score = excluded.score, maximum = excluded.maximum, worked_at = excluded.worked_at,
                due_at = least(s.due_at, excluded.due_at), failures = 0, version = s.version + 1""";

    static List<Bound> columnsOf(long courseId) {
        return Sql.read(
                "select id, contest_id from lms_columns where course_id = ? and url is not null order by id",
                row -> new Bound(row.getLong(1), row.getLong(2)),
                courseId);
    }

    /**
     * Compares the grades of some students, or of all if {@code only} is null.
     *
     * @return when one of them may next change by the clock alone
     */
    Instant compare(Setup course, List<Bound> columns, @Nullable Set<Long> only) {
        Long[] chosen = only == null ? null : only.toArray(Long[]::new);
        String among = " where course_id = ? and (?::bigint[] is null or account_id = any (?::bigint[]))";
        Map<Long, List<String>> subjects = Sql.read(
                        "select account_id, subject from lms_members" + among,
                        row -> new Listed(row.getLong(1), row.getString(2)),
                        course.courseId(),
                        chosen,
                        chosen)
                .stream()
                .collect(Collectors.groupingBy(
                        Listed::accountId, Collectors.mapping(Listed::subject, Collectors.toList())));
        Instant now = clock.instant();
        Instant next = Instant.MAX;
        Map<Long, Sheet> sheets =
                columns.isEmpty() || subjects.isEmpty() ? Map.of() : grades.sheets(course, subjects.keySet());
        for (Bound column : columns) {
            Optional<Round> round = course.contests().stream()
                    .map(ContestOutline::round)
                    .filter(one -> one.contest() == column.contestId()
                            && one.fullScore().signum() > 0)
                    .findFirst();
            if (round.isEmpty() || subjects.isEmpty()) {
                continue;
            }
            Map<String, Wanted> stored = stored(column, among, course.courseId(), chosen);
            List<@Nullable Object[]> rows = new ArrayList<>();
            for (ReleasedGrades.Released grade : ReleasedGrades.in(course, column.contestId(), sheets, now)) {
                // An adjustment can make a score negative, which Canvas refuses.
                Wanted wanted = new Wanted(
                        grade.score() == null ? null : grade.score().max(BigDecimal.ZERO),
                        round.get().fullScore());
                for (String subject : subjects.getOrDefault(grade.accountId(), List.of())) {
                    Wanted old = stored.get(subject);
                    boolean staysEmpty = wanted.score() == null && (old == null || old.score() == null);
                    if (!staysEmpty && !wanted.equals(old)) {
                        rows.add(
                                Sql.row(wanted.score(), wanted.maximum(), grade.workedAt(), now, column.id(), subject));
                    }
                }
                next = grade.changesAt() != null && grade.changesAt().isBefore(next) ? grade.changesAt() : next;
            }
            if (!rows.isEmpty()) {
                Transactions.run(() -> Sql.executeForEach(STORE, rows));
            }
        }
        return next;
    }

    private static Map<String, Wanted> stored(
            Bound column, String among, @Nullable Long courseId, Long @Nullable [] chosen) {
        return Sql.read(
                        "select subject, score, maximum from lms_scores join lms_members using (course_id, subject)"
                                + among + " and column_id = ?",
                        row -> Map.entry(row.getString(1), new Wanted(row.getBigDecimal(2), row.getBigDecimal(3))),
                        courseId,
                        chosen,
                        chosen,
                        column.id())
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }
}
