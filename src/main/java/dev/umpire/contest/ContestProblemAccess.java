package dev.umpire.contest;

import dev.umpire.account.Caller;
import dev.umpire.course.Seat;
import dev.umpire.platform.Refusal;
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
 * the contest has begun for them. Anybody else's listing grants nothing, or it would be a way to read the problem's later revisions.
 */
@Singleton
@Transactional(TxType.MANDATORY)
final class ContestProblemAccess implements ProblemAccess {
    private final Admissions admissions;
    private final InstantSource clock;

    ContestProblemAccess(Admissions admissions, InstantSource clock) {
        this.admissions = admissions;
        this.clock = clock;
    }

    @Override
    public Optional<Refusal> obstacle(Caller caller, long problemId) {
        Instant now = clock.instant();
        return admissions.borrowing(caller, problemId).stream()
                .filter(claim -> claim.seat() == Seat.STUDENT)
                .map(Admissions.Claim::participation)
                .filter(own -> own.knowsProblems(now))
                .flatMap(own -> own.obstacleToOwnWork(caller, now).stream())
                .findFirst();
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
                .anyMatch(contest -> !contest.hasStarted(clock.instant()) || contest.hidesFromOthers(clock.instant()));
    }

    /** Collects grants from the contests that the caller can see. A {@code problemId} of 0 means every problem. */
    private Map<Long, Grant> grants(Caller caller, long problemId) {
        Map<Long, Grant> grants = new HashMap<>();
        Instant now = clock.instant();
        for (Admissions.Claim claim : admissions.borrowing(caller, problemId)) {
            Participation own = claim.participation();
            boolean staff = claim.seat().isStaff();
            if (staff
                    || (claim.seat() == Seat.STUDENT
                            && own.knowsProblems(now)
                            && own.obstacleToOwnWork(caller, now).isEmpty())) {
                // Publications change a listing without a new version of the contest, so the cached ones will not do.
                Contest.<Contest>findById(claim.contest().id).problems.stream()
                        .filter(listing -> listing.lent && (problemId == 0 || listing.problemId == problemId))
                        .forEach(listing -> grants.merge(
                                listing.problemId,
                                staff ? Grant.OF_ALL : toStudent(own.allowance(), listing, now),
                                BinaryOperator.maxBy(Grant.BY_WIDTH)));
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
