package dev.umpire.contest;

import dev.umpire.account.Caller;
import dev.umpire.contest.terms.Attendance;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.http.Api;
import dev.umpire.scoring.time.Schedule;
import dev.umpire.scoring.time.Terms;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import java.util.function.Predicate;
import org.apache.commons.lang3.ObjectUtils;

/**
 * One student in one contest, and the rules for when they may work there and read what it holds.
 *
 * @param isOver tells whether the contest has closed for everybody; it is asked only once that matters
 */
public record Participation(Contest contest, Allowance allowance, Predicate<Instant> isOver) {

    public static Participation of(ContestRules rules, long accountId, Attendance attendance) {
        return new Participation(rules.contest(), rules.allowanceOf(accountId, attendance), rules::isOver);
    }

    /** Reads the student's terms. It needs a transaction for as long as it is used. */
    public static Participation of(Contest contest, long accountId) {
        return new Participation(contest, contest.allowanceOf(accountId), contest::isOver);
    }

    /** Takes terms that have been read, and leaves out any further inputs. It needs a transaction too. */
    public static Participation of(Contest contest, Schedule schedule, Terms terms) {
        return new Participation(contest, Allowance.of(contest, schedule, terms, 0), contest::isOver);
    }

    /** Gives the refusal of work that arrived at this time, if there is one. */
    public Optional<Refusal> obstacleToWork(Caller student, Instant at) {
        return allowance.mustStart() && !allowance.hasEnded(at)
                ? Optional.of(notBegun(at))
                : obstacleToStart(student, at);
    }

    /** Gives the refusal of starting the sitting at this time, if there is one. */
    public Optional<Refusal> obstacleToStart(Caller student, Instant now) {
        if (now.isBefore(allowance.startsAt())) {
            return Optional.of(notBegun(now));
        }
        return allowance.hasEnded(now) ? Optional.of(closed()) : obstacleInRoom(student, now);
    }

    /**
     * Gives the refusal of reading the student's own inputs, programs and drafts, if there is one. Nothing of a sitting
     * may leave the room before everybody has sat it.
     */
    public Optional<Refusal> obstacleToOwnWork(Caller student, Instant now) {
        if (allowance.runs(now)) {
            return obstacleInRoom(student, now);
        }
        return contest.isSealed(now, isOver)
                ? Optional.of(Refusal.wrongState("You are not sitting " + contest.title
                                + " now. Its problems and your work in it are shut until everybody has sat it"
                                + (contest.awaitsRelease() ? " and its results are released." : "."))
                        .withCode("sealed"))
                : Optional.empty();
    }

    /** Whether the student may know which problems the contest lists. */
    public boolean knowsProblems(Instant now) {
        return allowance.hasBegun(now) || (allowance.hasEnded(now) && !contest.isSealed(now, isOver));
    }

    /** Whether the student may read what staff have announced while somebody could work, which may tell of the problems. */
    boolean hearsTheRoom(Caller student, Instant now) {
        return allowance.runs(now)
                ? obstacleOfPlace(student).isEmpty()
                : knowsProblems(now) && !contest.isSealed(now, isOver);
    }

    private Optional<Refusal> obstacleInRoom(Caller student, Instant now) {
        return obstacleOfPlace(student).or(() -> allowance.isPaused(now) ? Optional.of(paused()) : Optional.empty());
    }

    private Optional<Refusal> obstacleOfPlace(Caller student) {
        return contest.supervision.obstacle(contest.title, student.origin());
    }

    private Refusal notBegun(Instant now) {
        return now.isBefore(allowance.startsAt())
                ? Refusal.wrongState("The contest " + contest.title + " starts at " + allowance.startsAt() + ".")
                : Refusal.wrongState("You have not started " + contest.title + ". Start it on its page.")
                        .withAdvice("Or POST " + Api.BASE + "/contests/" + contest.slug + "/start.")
                        .withCode("not_started");
    }

    private Refusal closed() {
        Refusal closed = Refusal.wrongState("The contest " + contest.title + " closed for you at "
                + ObjectUtils.max(allowance.closesAt(), allowance.onTimeUntil().truncatedTo(ChronoUnit.MINUTES)) + ".");
        return contest.supervision.hasSittings()
                ? closed
                : closed.withAdvice("Leave ?contest= out to practise, or ask its staff for an extension.");
    }

    private Refusal paused() {
        return Refusal.wrongState(
                        "The staff have paused " + contest.title + ". Your clock stands still until they go on.")
                .withCode("paused");
    }
}
