package dev.umpire.course.claim;

import dev.umpire.account.Account;
import dev.umpire.account.Caller;
import dev.umpire.account.Role;
import dev.umpire.course.Course;
import dev.umpire.course.GradeLog;
import dev.umpire.course.Member;
import dev.umpire.course.Seat;
import dev.umpire.course.roster.Merges;
import jakarta.inject.Singleton;
import jakarta.persistence.LockModeType;
import java.util.List;
import java.util.function.Predicate;

/** Moves seats from one account to another that is known to be the same person's. */
@Singleton
public record SeatMoves(Merges merges, GradeLog log) {
    /** Moves the chosen seats, and a student's work with them. Fire {@code AccountChanged} after the commit. */
    public void move(Account from, Account into, Predicate<Member> chosen) {
        Caller actor = Caller.of(into, 0, null);
        List<Member> seats = Member.list(
                "accountId = ?1 and (mergedIntoId is null or seat <> ?2) order by courseId", from.id, Seat.OUTSIDER);
        for (Member leaving : seats.stream().filter(chosen).toList()) {
            Course course = Course.findById(leaving.courseId, LockModeType.PESSIMISTIC_WRITE);
            if (leaving.seat.isStaff()) {
                moveStaff(course, actor, leaving, into);
            } else if (leaving.seat == Seat.STUDENT) {
                merges.merge(course, actor, new Member.Named(leaving, from), into, null);
            } else {
                moveDropped(course, actor, new Member.Named(leaving, from), into);
            }
        }
    }

    /** The work of a dropped student follows them, so that it is back when they return. Nobody is enrolled by that. */
    private void moveDropped(Course course, Caller actor, Member.Named leaving, Account into) {
        Member staying = Member.ensure(course.id, into);
        Seat seat = staying.seat;
        if (into.role != Role.ADMIN && !seat.isStaff() && !leaving.member().conflictsWith(staying)) {
            merges.merge(course, actor, leaving, into, null);
            staying.seat = seat;
        }
    }

    private void moveStaff(Course course, Caller actor, Member leaving, Account into) {
        Member staying = Member.ensure(course.id, into);
        if (staying.storedSeat().heldBy(into.role).compareTo(leaving.seat) < 0
                || (!staying.seat.isStaff() && into.role == Role.ADMIN)) {
            String detail = staying.seat.label() + " -> " + leaving.seat.label();
            log.addFor(
                    List.of(into.id), course.logSubject(), actor, "staff", detail, "From another account of theirs.");
            staying.seat = leaving.seat;
            staying.platformId = leaving.platformId;
        }
        leaving.vacate();
        leaving.madeHere = false;
        leaving.mergedIntoId = into.id;
    }
}
