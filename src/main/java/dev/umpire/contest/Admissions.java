package dev.umpire.contest;

import dev.umpire.account.Caller;
import dev.umpire.course.Courses;
import dev.umpire.course.Seat;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Transactions;
import dev.umpire.problem.Outline;
import dev.umpire.problem.Owners;
import dev.umpire.problem.ShownRevision;
import dev.umpire.problemformat.Mode;
import jakarta.inject.Singleton;
import jakarta.persistence.LockModeType;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Decides in which contest a caller's work on a problem counts, and whether they may begin it now. */
@Singleton
public final class Admissions {
    /**
     * Leave to open an attempt in a contest.
     *
     * @param allowance null for staff and the problem's owners, who have no limits and earn nothing
     */
    public record Admission(
            long contestId, String slug, @Nullable Allowance allowance) {}

    private final Owners owners;
    private final InstantSource clock;

    Admissions(Owners owners, InstantSource clock) {
        this.owners = owners;
        this.clock = clock;
    }

    /** The same rules at another time, for what was received then. */
    public Admissions at(Instant stamp) {
        return new Admissions(owners, InstantSource.fixed(stamp));
    }

    /**
     * The id of the contest that the caller named, or else of the one that they must mean; empty for practice.
     *
     * @param named a query parameter
     */
    public Optional<Long> choose(Caller caller, ShownRevision problem, @Nullable String named) {
        return Transactions.call(() -> named == null || named.isEmpty()
                ? implied(caller, problem).map(contest -> contest.id)
                : Optional.of(Contests.known(Optional.of(caller), named).id));
    }

    /**
     * A contest outside courses claims only a hidden problem, which could otherwise be tried without limit beside it. A
     * public one stays open for practice, or one such contest would take it from everybody.
     */
    private Optional<Contest> implied(Caller caller, ShownRevision problem) {
        Instant now = clock.instant();
        List<Contest> listing = Contest.listing(
                problem.outline().problemId(),
                Courses.idsWith(caller, seat -> seat != Seat.OUTSIDER),
                problem.hidden());
        List<Contest> running = listing.stream()
                .filter(contest -> contest.seatOf(caller) == Seat.STUDENT && isRunning(contest, caller, now))
                .toList();
        if (running.size() > 1) {
            throw Refusal.wrongState(problem.outline().slug() + " is in several of your running contests: "
                            + running.stream().map(contest -> contest.slug).collect(Collectors.joining(", "))
                            + ".")
                    .withAdvice("Say which with ?contest=.");
        }
        // An assistant is a student elsewhere, and what they try here must not reach the overall board.
        return running.stream()
                .findFirst()
                .or(() -> listing.stream()
                        .filter(contest ->
                                !caller.isAdmin() && contest.seatOf(caller).isStaff())
                        .filter(contest ->
                                isRunning(contest, caller, now) || (problem.hidden() && !caller.isInstructor()))
                        .reduce((earlier, later) -> later));
    }

    /**
     * Refuses with 409 while a contest without drills runs for the caller with this problem, whichever contest they name.
     *
     * @param named a query parameter
     */
    public void requireDrills(Caller caller, ShownRevision problem, @Nullable String named) {
        long problemId = problem.outline().problemId();
        Instant now = clock.instant();
        Optional<Contest> strict = Transactions.call(() -> Stream.concat(
                        Stream.ofNullable(StringUtils.defaultIfEmpty(named, null))
                                .map(slug -> Contests.known(Optional.of(caller), slug)),
                        Contest.listing(
                                problemId, Courses.idsWith(caller, seat -> seat == Seat.STUDENT), problem.hidden())
                                .stream())
                .filter(contest -> !contest.drills
                        && contest.lists(problemId)
                        && contest.seatOf(caller) == Seat.STUDENT
                        && isRunning(contest, caller, now))
                .findFirst());
        if (strict.isPresent() && !owners.owns(caller, problemId)) {
            throw Refusal.wrongState("The contest " + strict.get().title + " has turned drills off while it runs.");
        }
    }

    private static boolean isRunning(Contest contest, Caller caller, Instant now) {
        return contest.hasStarted(now)
                && !now.isAfter(contest.allowanceOf(caller.accountId()).openUntil());
    }

    /** Call it in the transaction that opens the attempt, before which the contest cannot change. */
    public Admission admit(Caller caller, long contestId, ShownRevision problem, Mode mode) {
        Contest contest = Contest.<Contest>findByIdOptional(contestId, LockModeType.PESSIMISTIC_READ)
                .orElseThrow(() -> Refusal.notFound("That contest has just been deleted."));
        return admit(caller, contest, problem, mode);
    }

    /** The same with no lock, for somebody who only asks whether they could begin. Call it in a transaction. */
    public Admission admit(Caller caller, Contest contest, ShownRevision problem, Mode mode) {
        Outline outline = problem.outline();
        Seat seat = contest.seatOf(caller);
        if (seat == Seat.OUTSIDER) {
            throw Refusal.forbidden("Only the students of its course take part in " + contest.slug + ".");
        }
        boolean staff =
                seat.isStaff() || (!problem.published() && !problem.past()) || owners.owns(caller, outline.problemId());
        Allowance allowance = staff ? null : contest.allowanceOf(caller.accountId());
        // The period first: before the start, no answer may tell which problems it lists.
        if (allowance != null) {
            requireRunning(contest, allowance);
        }
        if (!contest.lists(outline.problemId())) {
            throw Refusal.notFound("The contest " + contest.slug + " does not list " + outline.slug() + ".");
        }
        if (!staff && !contest.modes().contains(mode)) {
            throw Refusal.wrongState("The contest " + contest.title + " does not take the mode " + mode.label()
                    + ", only: " + contest.modes().stream().map(Mode::label).collect(Collectors.joining(", ")) + ".");
        }
        return new Admission(contest.id, contest.slug, allowance);
    }

    /**
     * Refuses with 409 work that would be judged and then earn nothing in its contest. That is work for an attempt from
     * before the start of a contest that now claims its problem, or for one whose contest has been put off or has lost the
     * problem. Call it in a transaction.
     *
     * @param contestId the attempt's; null outside contests
     */
    public static void requireStillFits(Caller caller, @Nullable Long contestId, Outline problem, Instant stamp) {
        String lost = " Nothing was stored, and no try was used.";
        if (contestId == null) {
            for (Contest contest : Contest.listing(
                    problem.problemId(), Courses.idsWith(caller, seat -> seat == Seat.STUDENT), false)) {
                if (isRunning(contest, caller, stamp)) {
                    String practice = " is practice, and would not count in " + contest.slug + ", which now runs with "
                            + problem.slug();
                    throw Refusal.wrongState("This attempt" + practice + ". Open a new attempt, which will." + lost)
                            .onPages("This input" + practice + ". Get a new input, which will." + lost);
                }
            }
            return;
        }
        Contest contest = Contest.findById(contestId);
        if (!contest.hasStarted(stamp)) {
            throw Refusal.wrongState(
                    "The contest " + contest.title + " has been put off until " + contest.startsAt + "." + lost);
        }
        if (!contest.lists(problem.problemId())) {
            throw Refusal.wrongState(
                    "The contest " + contest.title + " no longer lists " + problem.slug() + "." + lost);
        }
    }

    private void requireRunning(Contest contest, Allowance allowance) {
        Instant now = clock.instant();
        if (!contest.hasStarted(now)) {
            throw Refusal.wrongState("The contest " + contest.title + " starts at " + contest.startsAt + ".");
        }
        if (now.isAfter(allowance.openUntil())) {
            throw Refusal.wrongState(
                            "The contest " + contest.title + " closed for you at " + allowance.closesAt() + ".")
                    .withAdvice("Leave ?contest= out to practise, or ask its staff for an extension.");
        }
    }
}
