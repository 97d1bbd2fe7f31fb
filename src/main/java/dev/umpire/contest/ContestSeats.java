package dev.umpire.contest;

import dev.umpire.account.Caller;
import dev.umpire.contest.terms.Attendance;
import dev.umpire.course.Seat;
import dev.umpire.course.StoredSeat;
import dev.umpire.platform.Slugs;
import dev.umpire.platform.Sql;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.ArrayUtils;

/** Finds contests with a caller's seat and terms in each. That takes one statement, and the cached rules. */
@Singleton
public record ContestSeats(ContestRulesCache cache) {

    /** A row that has been read. It is {@code stale} if its contest changed while the statement waited for a lock. */
    record Row(Attendance attendance, StoredSeat inCourse, boolean stale) {

        static Row read(ResultSet row) throws SQLException {
            return new Row(Attendance.read(row, "attendance"), StoredSeat.read(row), row.getBoolean("stale"));
        }
    }

    static final String COLUMNS = Attendance.ARRAY + " as attendance, " + StoredSeat.COLUMNS
            + ", k.version <> (select version from contests where id = k.id) as stale";

    /** Its parameter is the caller's account. */
    static final String TABLES = """
            contests k cross join (select ?::bigint as id) me
            left join members m on m.course_id = k.course_id and m.account_id = me.id
            left join sittings t on t.contest_id = k.id and t.account_id = me.id""";

    private static final String SELECT = "select " + COLUMNS + " from " + TABLES + " where ";

    /**
     * Finds the contest with this slug, or refuses if the caller may not know of it or is sitting another.
     *
     * @param lock whether to keep it from changing until the commit
     */
    public Admissions.Claim named(Optional<Caller> caller, String slug, boolean lock) {
        Admissions.Claim claim = where(caller, lock, "k.slug = ?", Slugs.isValid(slug) ? slug : "").stream()
                .findFirst()
                .orElseThrow(() -> Contest.absent(slug));
        claim.contest().requireKnown(caller, claim.seat());
        return claim;
    }

    /** Finds the contests that meet a condition on the contest {@code k} and the caller's membership {@code m}. */
    List<Admissions.Claim> where(Optional<Caller> caller, boolean lock, String condition, Object... values) {
        Object[] all = ArrayUtils.addFirst(values, caller.map(Caller::accountId).orElse(0L));
        List<Row> rows = lock
                ? Sql.list(SELECT + condition + " for share of k", Row::read, all)
                : Sql.read(SELECT + condition, Row::read, all);
        // After a wait, PostgreSQL reads the locked row anew, but not the sitting that was joined to it.
        return rows.stream().anyMatch(Row::stale)
                ? where(caller, lock, condition, values)
                : rows.stream().flatMap(row -> claimOf(caller, row).stream()).toList();
    }

    /** Empty when the contest has just been deleted. */
    Optional<Admissions.Claim> claimOf(Optional<Caller> caller, Row row) {
        return cache.get(row.attendance().contestId(), row.attendance().version())
                .map(rules -> new Admissions.Claim(
                        rules,
                        caller.map(someone -> rules.contest().seatOf(someone, row.inCourse()))
                                .orElse(Seat.OUTSIDER),
                        Participation.of(rules, caller.map(Caller::accountId).orElse(0L), row.attendance())));
    }
}
