package dev.umpire.contest;

import dev.umpire.account.Caller;
import dev.umpire.course.Seat;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Sql;
import dev.umpire.platform.Transactions;
import dev.umpire.problem.ProblemAccess;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.time.InstantSource;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;

/**
 * An owner who lists a problem lends it: the contest's staff see it even when it is hidden, and so do participants once
 * the contest has begun for them. Anybody else's listing grants nothing, or it would be a way to read the problem's later revisions.
 */
@Singleton
record ContestProblemAccess(ContestSeats seats, InstantSource clock) implements ProblemAccess {

    /** A problem that has been lent to a contest which the caller may know. */
    private record Loan(Admissions.Claim claim, Listing listing) {}

    /** Publications change a listing without a new version of its contest, so the cached ones will not do. */
    private static final String LOANS = """
            select %s, p.* from %s join contest_problems p on p.contest_id = k.id
            where p.lent and (? or k.course_id is null or m.seat <> 'OUTSIDER')""".formatted(ContestSeats.COLUMNS, ContestSeats.TABLES);

    @Override
    public Optional<Grant> grant(Caller caller, long problemId) {
        return Optional.ofNullable(grants(caller, loans(caller, problemId)).get(problemId));
    }

    @Override
    public Map<Long, Grant> grants(Caller caller) {
        return grants(caller, loans(caller, LOANS, caller.accountId(), caller.isAdmin()));
    }

    @Override
    public Optional<Refusal> obstacle(Caller caller, long problemId) {
        Instant now = clock.instant();
        return loans(caller, problemId).stream()
                .filter(loan -> loan.claim().seat() == Seat.STUDENT)
                .map(loan -> loan.claim().participation())
                .filter(own -> own.knowsProblems(now))
                .flatMap(own -> own.obstacleToOwnWork(caller, now).stream())
                .findFirst();
    }

    @Override
    public boolean isLentToUpcomingContest(long problemId) {
        Instant now = clock.instant();
        String query = "select c from Contest c join c.problems p where p.lent and p.problemId = ?1";
        return Transactions.call(() -> Contest.<Contest>list(query, problemId).stream()
                .anyMatch(contest -> !contest.hasStarted(now) || contest.hidesFromOthers(contest.bounds(), now)));
    }

    private List<Loan> loans(Caller caller, long problemId) {
        return loans(caller, LOANS + " and p.problem_id = ?", caller.accountId(), caller.isAdmin(), problemId);
    }

    private List<Loan> loans(Caller caller, String sql, Object... values) {
        return Sql.read(sql, row -> Map.entry(ContestSeats.Row.read(row), Listing.read(row)), values).stream()
                .flatMap(row -> seats.claimOf(Optional.of(caller), row.getKey()).stream()
                        .map(claim -> new Loan(claim, row.getValue())))
                .toList();
    }

    private Map<Long, Grant> grants(Caller caller, List<Loan> loans) {
        Instant now = clock.instant();
        Map<Long, Grant> grants = new HashMap<>();
        for (Loan loan : loans) {
            Seat seat = loan.claim().seat();
            Participation own = loan.claim().participation();
            if (seat.isStaff()
                    || (seat == Seat.STUDENT
                            && own.knowsProblems(now)
                            && own.obstacleToOwnWork(caller, now).isEmpty())) {
                grants.merge(
                        loan.listing().problemId,
                        seat.isStaff() ? Grant.OF_ALL : toStudent(own.allowance(), loan.listing(), now),
                        BinaryOperator.maxBy(Grant.BY_WIDTH));
            }
        }
        return grants;
    }

    private static Grant toStudent(Allowance own, Listing listing, Instant now) {
        // A contest that keeps no revision has followed every publication.
        if (listing.keptRevisionId == null) {
            return Grant.OF_PUBLISHED;
        }
        Instant until = listing.shownUntil(own.openUntil());
        return now.isAfter(until) ? new Grant(Reach.PAST_REVISION, until) : Grant.OF_PUBLISHED;
    }
}
