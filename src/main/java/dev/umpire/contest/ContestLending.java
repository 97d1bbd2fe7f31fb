package dev.umpire.contest;

import dev.umpire.account.Caller;
import dev.umpire.course.Courses;
import dev.umpire.course.Seat;
import dev.umpire.problem.Lending;
import jakarta.inject.Singleton;
import java.time.InstantSource;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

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
    public Reach reach(Caller caller, long problemId) {
        return lending(caller, problemId).stream()
                .map(contest -> reach(caller, contest))
                .max(Comparator.naturalOrder())
                .orElse(Reach.NONE);
    }

    @Override
    public Set<Long> lentTo(Caller caller) {
        return lending(caller, 0).stream()
                .filter(contest -> reach(caller, contest) != Reach.NONE)
                .flatMap(contest -> contest.problems.stream())
                .filter(listing -> listing.lent)
                .map(listing -> listing.problemId)
                .collect(Collectors.toSet());
    }

    @Override
    public boolean isAwaited(long problemId) {
        return Contest.<Contest>list(
                        "select c from Contest c join c.problems p where p.lent and p.problemId = ?1", problemId)
                .stream()
                .anyMatch(contest -> !contest.hasStarted(clock.instant()));
    }

    /** The contests within the caller's sight that lend the problem; with 0, any problem. */
    private static List<Contest> lending(Caller caller, long problemId) {
        return Contest.list(
                LENDING, problemId, caller.isAdmin(), Courses.idsWith(caller, seat -> seat != Seat.OUTSIDER));
    }

    private Reach reach(Caller caller, Contest contest) {
        Seat seat = contest.seatOf(caller);
        if (seat.isStaff()) {
            return Reach.EVERY_REVISION;
        }
        return seat == Seat.STUDENT && contest.hasStarted(clock.instant()) ? Reach.PUBLISHED_REVISION : Reach.NONE;
    }
}
