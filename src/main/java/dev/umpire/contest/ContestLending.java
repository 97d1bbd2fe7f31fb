package dev.umpire.contest;

import dev.umpire.account.Caller;
import dev.umpire.course.Courses;
import dev.umpire.course.Seat;
import dev.umpire.problem.Lending;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.time.InstantSource;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;

/**
 * Shows a problem that one of its owners listed to the contest's staff, and from the start to its participants. One that
 * somebody else listed while it was public is not lent, or listing it would be a way to read whatever it later becomes.
 */
@Singleton
final class ContestLending implements Lending {
    private static final String LENDING = """
            select c from Contest c
            where exists (from Contest same join same.problems p where same = c and p.lent and (?1 = 0L or p.problemId = ?1))
              and (?2 = true or c.courseId is null or c.courseId in ?3)""";

    private final InstantSource clock;

    ContestLending(InstantSource clock) {
        this.clock = clock;
    }

    @Override
    public Optional<Loan> loan(Caller caller, long problemId) {
        return Optional.ofNullable(loans(caller, problemId).get(problemId));
    }

    @Override
    public Map<Long, Loan> loans(Caller caller) {
        return loans(caller, 0);
    }

    @Override
    public boolean isAwaited(long problemId) {
        return Contest.<Contest>list(
                        "select c from Contest c join c.problems p where p.lent and p.problemId = ?1", problemId)
                .stream()
                .anyMatch(contest -> !contest.hasStarted(clock.instant()));
    }

    /** From the contests within the caller's sight that lend the problem; with 0, any problem. */
    private Map<Long, Loan> loans(Caller caller, long problemId) {
        Map<Long, Loan> loans = new HashMap<>();
        for (Contest contest : Contest.<Contest>list(
                LENDING, problemId, caller.isAdmin(), Courses.idsWith(caller, seat -> seat != Seat.OUTSIDER))) {
            Seat seat = contest.seatOf(caller);
            if (seat.isStaff() || (seat == Seat.STUDENT && contest.hasStarted(clock.instant()))) {
                contest.problems.stream()
                        .filter(listing -> listing.lent && (problemId == 0 || listing.problemId == problemId))
                        .forEach(listing -> loans.merge(
                                listing.problemId,
                                seat.isStaff() ? Loan.OF_ALL : toStudent(caller, contest, listing),
                                BinaryOperator.maxBy(Loan.BY_WIDTH)));
            }
        }
        return loans;
    }

    private Loan toStudent(Caller student, Contest contest, Contest.Listing listing) {
        // A contest that keeps no revision has missed none.
        if (listing.keptRevisionId == null) {
            return Loan.OF_PUBLISHED;
        }
        Instant until = listing.shownUntil(contest.periodOf(student.accountId()));
        return clock.instant().isAfter(until) ? new Loan(Reach.PAST_REVISION, until) : Loan.OF_PUBLISHED;
    }
}
