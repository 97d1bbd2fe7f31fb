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

    /**
     * Its parameters are the contests, the accounts, the course, and whether to read sections and all sittings too.
     * {@code ACCOUNTS} stands for the condition on accounts.
     */
    private static final String SELECT = """
            with asked (contests, accounts, course, whole) as not materialized (select ?::bigint[], ?::bigint[], ?::bigint, ?::boolean)
            select account_id, contest_id, starts_at, ends_at, shortens, time_factor, excused,
                   started_at, finished_at, extra_minutes, former, '' as section
            from (select e.* from extensions e, asked where contest_id = any (contests) and ACCOUNTS) e
            full join (select contest_id, account_id, true as excused from excusals, asked
                       where contest_id = any (contests) and ACCOUNTS) x using (contest_id, account_id)
            full join (select t.* from sittings t, asked
                       where contest_id = any (contests) and ACCOUNTS and (whole or extra_minutes > 0)) t using (contest_id, account_id)
            full join (select contest_id, account_id, array_agg(section order by section) as former from former_sections, asked
                       where contest_id = any (contests) and ACCOUNTS group by 1, 2) f using (contest_id, account_id)
            union all
            select account_id, null, null, null, null, time_factor, null, null, null, null, null, section
            from members left join accommodations using (course_id, account_id), asked
            where whole and course_id = course and ACCOUNTS and (time_factor is not null or section <> '')
            union all
            select account_id, null, null, null, null, time_factor, null, null, null, null, null, ''
            from accommodations, asked where not whole and course_id = course""";

    private static final String OF_ALL = SELECT.replace("ACCOUNTS", "true");
    private static final String OF_SOME = SELECT.replace("ACCOUNTS", "account_id = any (accounts)");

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
        return select(courseId, contestIds, accounts, true);
    }

    /** Returns only what staff have granted: no present sections, and no sittings but those with more time. */
    public static Map<Long, Terms> granted(@Nullable Long courseId, Collection<Long> contestIds) {
        return select(courseId, contestIds, null, false);
    }

    private static Map<Long, Terms> select(
            @Nullable Long courseId, Collection<Long> contestIds, @Nullable Collection<Long> accounts, boolean whole) {
        Map<Long, Terms> terms = new HashMap<>();
        Map<Long, Map<Long, Terms.InContest>> contests = new HashMap<>();
        Map<String, List<String>> sections = new HashMap<>();
        for (Row row : Sql.read(
                accounts == null ? OF_ALL : OF_SOME,
                StoredTerms::row,
                contestIds.toArray(Long[]::new),
                accounts == null ? null : accounts.toArray(Long[]::new),
                courseId,
                whole)) {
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
                        Sql.instant(row, "started_at"), Sql.instant(row, "finished_at"), row.getInt("extra_minutes")),
                row.getArray("former") == null
                        ? List.of()
                        : Sql.texts(row, "former").stream()
                                .map(Sections::keysIn)
                                .toList());
        return new Row(row.getLong("account_id"), contestId, own, "", null);
    }
}
