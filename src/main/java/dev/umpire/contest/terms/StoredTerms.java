package dev.umpire.contest.terms;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.contest.Contest;
import dev.umpire.course.Sections;
import dev.umpire.platform.Sql;
import dev.umpire.scoring.Slot;
import dev.umpire.scoring.time.Period;
import dev.umpire.scoring.time.Terms;
import java.math.BigDecimal;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads students' terms. It does not see changes to entities that have not been flushed. */
public final class StoredTerms {

    /** A row without a contest has what holds for the whole course. */
    private record Row(
            long accountId,
            long contestId,
            Terms.@Nullable InContest inContest,
            String section,
            @Nullable BigDecimal accommodation) {}

    private StoredTerms() {}

    public static Terms of(Contest contest, long accountId) {
        return read(contest.courseId, List.of(contest.id), List.of(accountId)).getOrDefault(accountId, Terms.NONE);
    }

    /**
     * Returns the terms in these contests by account. Those who have none of their own are left out.
     *
     * @param accounts null for all
     */
    public static Map<Long, Terms> read(
            @Nullable Long courseId, Collection<Long> contestIds, @Nullable Collection<Long> accounts) {
        return select(courseId, contestIds, accounts == null ? "true" : Sql.among("account_id", accounts), true);
    }

    /** Returns only what staff have granted: no sections, and no sittings but those with more time. */
    public static Map<Long, Terms> granted(@Nullable Long courseId, Collection<Long> contestIds) {
        return select(courseId, contestIds, "true", false);
    }

    private static Map<Long, Terms> select(
            @Nullable Long courseId, Collection<Long> contestIds, String accounts, boolean whole) {
        String sql = String.format(
                Locale.ROOT,
                """
            select account_id, contest_id, starts_at, ends_at, shortens, time_factor, excused,
                   started_at, finished_at, extra_minutes, '' as section
            from (select * from extensions where %1$s and %2$s) e
            full join (select contest_id, account_id, true as excused from excusals where %1$s and %2$s) x using (contest_id, account_id)
            full join (select * from sittings where %1$s and %2$s and (%4$b or extra_minutes > 0)) t using (contest_id, account_id)
            union all
            select account_id, null, null, null, null, time_factor, null, null, null, null, case when %4$b then section else '' end
            from members left join accommodations using (course_id, account_id)
            where course_id = %3$d and %2$s and (time_factor is not null or (%4$b and section <> ''))""",
                Sql.among("contest_id", contestIds),
                accounts,
                requireNonNullElse(courseId, 0L),
                whole);
        Map<Long, Terms> terms = new HashMap<>();
        Map<Long, Map<Long, Terms.InContest>> contests = new HashMap<>();
        Map<String, List<String>> sections = new HashMap<>();
        for (Row row : Sql.read(sql, StoredTerms::row)) {
            Map<Long, Terms.InContest> own = contests.computeIfAbsent(row.accountId(), id -> new HashMap<>());
            if (row.inContest() == null) {
                List<String> keys = sections.computeIfAbsent(row.section(), Sections::keysIn);
                terms.put(row.accountId(), new Terms(keys, row.accommodation(), own));
            } else {
                own.put(row.contestId(), row.inContest());
                terms.putIfAbsent(row.accountId(), new Terms(List.of(), null, own));
            }
        }
        return terms;
    }

    private static Row row(ResultSet row) throws SQLException {
        long contestId = row.getLong("contest_id");
        BigDecimal factor = row.getBigDecimal("time_factor");
        if (contestId == Slot.NO_CONTEST) {
            return new Row(row.getLong("account_id"), contestId, null, row.getString("section"), factor);
        }
        Instant endsAt = Sql.instant(row, "ends_at");
        Terms.InContest own = new Terms.InContest(
                Sql.instant(row, "starts_at"),
                endsAt == null ? null : new Period.OwnDeadline(endsAt, row.getBoolean("shortens")),
                requireNonNullElse(factor, BigDecimal.ONE),
                row.getBoolean("excused"),
                new Terms.Sitting(
                        Sql.instant(row, "started_at"), Sql.instant(row, "finished_at"), row.getInt("extra_minutes")));
        return new Row(row.getLong("account_id"), contestId, own, "", null);
    }
}
