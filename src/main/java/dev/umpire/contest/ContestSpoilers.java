package dev.umpire.contest;

import dev.umpire.account.Caller;
import dev.umpire.course.Seat;
import dev.umpire.course.StoredSeat;
import dev.umpire.platform.Sql;
import dev.umpire.problem.catalog.RunningContests;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongPredicate;
import java.util.stream.Collectors;

/** Tells what would spoil a contest, and so who may not be shown a problem's tags or its editorial. */
@Singleton
public record ContestSpoilers(ContestRulesCache cache, InstantSource clock) implements RunningContests {
    /** How the contests that list a problem stand for one caller. */
    public enum Standing {
        /** One of them, anybody's, is open or still to come. Or one of the caller's has yet to release its results. */
        IN_USE,
        /** All have closed for everybody, and the caller belongs to one. */
        OVER,
        /** There is none, or all have closed and the caller belongs to none. */
        UNCONCERNED
    }

    private record Listed(
            long problemId, long contestId, long version, StoredSeat inCourse, boolean isOutsideCourses) {}

    private static final String LISTINGS =
            "select p.problem_id, k.id, k.version, k.course_id is null, " + StoredSeat.COLUMNS + " " + """
            from contest_problems p join contests k on k.id = p.contest_id
            left join members m on m.course_id = k.course_id and m.account_id = ?
            where p.problem_id = any (?::text::bigint[])""";

    private static final String OF_THE_CALLER = " and (k.course_id is null or m.seat = 'STUDENT')";

    @Override
    public Set<Long> problemsAmong(Collection<Long> problemIds, Optional<Caller> caller) {
        Instant now = clock.instant();
        return listings(LISTINGS + OF_THE_CALLER, problemIds, caller).stream()
                .filter(listed -> rulesOf(listed)
                        .filter(rules -> !now.isBefore(rules.bounds().firstStart()) && !rules.isOver(now))
                        .filter(rules -> caller.isEmpty()
                                || rules.contest().seatOf(caller.get(), listed.inCourse()) == Seat.STUDENT)
                        .isPresent())
                .map(Listed::problemId)
                .collect(Collectors.toSet());
    }

    /**
     * Tells how the contests that list the problem stand for the caller.
     *
     * @param tookPart whether the caller worked in the contest with that id. Outside courses everybody has a seat, so
     *     only that makes a student belong.
     */
    public Standing standing(Caller caller, long problemId, LongPredicate tookPart) {
        Standing standing = Standing.UNCONCERNED;
        for (Listed listed : listings(LISTINGS, List.of(problemId), Optional.of(caller))) {
            ContestRules rules = rulesOf(listed).orElse(null);
            if (rules != null && (!rules.isOver(clock.instant()) || awaitsItsRelease(rules, caller, listed))) {
                return Standing.IN_USE;
            }
            Seat seat = rules == null ? Seat.OUTSIDER : rules.contest().seatOf(caller, listed.inCourse());
            boolean mustHaveWorked = seat == Seat.STUDENT && listed.isOutsideCourses();
            if (mustHaveWorked ? tookPart.test(listed.contestId()) : seat != Seat.OUTSIDER) {
                standing = Standing.OVER;
            }
        }
        return standing;
    }

    private static boolean awaitsItsRelease(ContestRules rules, Caller caller, Listed listed) {
        return rules.contest().awaitsRelease() && rules.contest().seatOf(caller, listed.inCourse()) == Seat.STUDENT;
    }

    private static List<Listed> listings(String sql, Collection<Long> problemIds, Optional<Caller> caller) {
        return Sql.read(
                sql,
                row -> new Listed(
                        row.getLong(1), row.getLong(2), row.getLong(3), StoredSeat.read(row), row.getBoolean(4)),
                caller.map(Caller::accountId).orElse(0L),
                problemIds.stream().map(String::valueOf).collect(Collectors.joining(",", "{", "}")));
    }

    private Optional<ContestRules> rulesOf(Listed listed) {
        return cache.get(listed.contestId(), listed.version());
    }
}
