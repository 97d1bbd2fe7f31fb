package dev.umpire.contest;

import dev.umpire.account.Caller;
import dev.umpire.course.Courses;
import dev.umpire.course.Seat;
import dev.umpire.problem.ProblemAccess;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import jakarta.transaction.Transactional.TxType;
import java.time.Instant;
import java.time.InstantSource;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;

/**
 * An owner who lists a problem lends it: the contest's staff see it even when it is hidden, and so do participants once
 * the contest starts. Anybody else's listing grants nothing, or it would be a way to read the problem's later revisions.
 */
@Singleton
@Transactional(TxType.MANDATORY)
final class ContestProblemAccess implements ProblemAccess {
    private static final String CONTESTS = """
            select c from Contest c
            where exists (from Contest same join same.problems p where same = c and p.lent and (?1 = 0L or p.problemId = ?1))
              and (?2 = true or c.courseId is null or c.courseId in ?3)""";

    private final InstantSource clock;

    ContestProblemAccess(InstantSource clock) {
        this.clock = clock;
    }

    @Override
    public Optional<Grant> grant(Caller caller, long problemId) {
        return Optional.ofNullable(grants(caller, problemId).get(problemId));
    }

    @Override
    public Map<Long, Grant> grants(Caller caller) {
        return grants(caller, 0);
    }

    @Override
    public boolean isLentToUpcomingContest(long problemId) {
        return Contest.<Contest>list(
                        "select c from Contest c join c.problems p where p.lent and p.problemId = ?1", problemId)
                .stream()
                .anyMatch(contest -> !contest.hasStarted(clock.instant()));
    }

    /** Collects grants from the contests that the caller can see. A {@code problemId} of 0 means every problem. */
    private Map<Long, Grant> grants(Caller caller, long problemId) {
        Map<Long, Grant> grants = new HashMap<>();
        for (Contest contest : Contest.<Contest>list(
                CONTESTS, problemId, caller.isAdmin(), Courses.idsWith(caller, seat -> seat != Seat.OUTSIDER))) {
            Seat seat = contest.seatOf(caller);
            if (seat.isStaff() || (seat == Seat.STUDENT && contest.hasStarted(clock.instant()))) {
                contest.problems.stream()
                        .filter(listing -> listing.lent && (problemId == 0 || listing.problemId == problemId))
                        .forEach(listing -> grants.merge(
                                listing.problemId,
                                seat.isStaff() ? Grant.OF_ALL : toStudent(caller, contest, listing),
                                BinaryOperator.maxBy(Grant.BY_WIDTH)));
            }
        }
        return grants;
    }

    private Grant toStudent(Caller student, Contest contest, Listing listing) {
        // A contest that keeps no revision has followed every publication.
        if (listing.keptRevisionId == null) {
            return Grant.OF_PUBLISHED;
        }
        Instant until = listing.shownUntil(contest.periodOf(student.accountId()).closesAt());
        return clock.instant().isAfter(until) ? new Grant(Reach.PAST_REVISION, until) : Grant.OF_PUBLISHED;
    }
}
