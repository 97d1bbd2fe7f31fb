package dev.umpire.contest;

import dev.umpire.account.Caller;
import dev.umpire.contest.terms.Attendance;
import dev.umpire.course.Seat;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Transactions;
import dev.umpire.problem.Outline;
import dev.umpire.problem.Owners;
import dev.umpire.problem.Problem;
import dev.umpire.problem.ShownRevision;
import dev.umpire.problemformat.Mode;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Decides which contest claims a caller's work on a problem, and whether that contest takes it. The database only says
 * which contests and versions are concerned. Every decision is made here, from their cached {@link ContestRules}.
 */
@Singleton
public record Admissions(Owners owners, ContestSeats seats, InstantSource clock) {
    /** A contest, with the caller's seat in it and the terms that they have as a student. */
    public record Claim(ContestRules rules, Seat seat, Participation participation) {

        public Contest contest() {
            return rules.contest();
        }

        public Allowance allowance() {
            return participation.allowance();
        }
    }

    /**
     * Permission to work in a contest.
     *
     * @param allowance null for staff and the problem's owners, who have no limits and earn nothing
     */
    public record Admission(Contest contest, @Nullable Allowance allowance) {}

    /**
     * SQL for an array of {@link Attendance} arrays. For the attempt {@code a} in a contest, it has that contest. For
     * practice, it has the contests that list the problem in the participant's courses, and is null if there are none.
     */
    public static final String CONTESTS_OF_ATTEMPT = """
            case when a.contest_id is not null
                 then (select array[%1$s] from contests k
                       left join members m on k.sections is not null and m.course_id = k.course_id and m.account_id = a.participant_id
                       left join sittings t on t.contest_id = k.id and t.account_id = a.participant_id
                       where k.id = a.contest_id)
                 else (select array_agg(%1$s order by k.id)
                       from members m join contests k on k.course_id = m.course_id
                       join contest_problems listed on listed.contest_id = k.id and listed.problem_id = a.problem_id
                       left join sittings t on t.contest_id = k.id and t.account_id = a.participant_id
                       where m.account_id = a.participant_id and m.seat = 'STUDENT') end""".formatted(Attendance.ARRAY);

    /**
     * A contest outside courses claims only a hidden problem, which could otherwise be tried without limit beside it. A
     * public problem stays open for practice, or one such contest would take it from everybody.
     */
    private static final String LISTING = """
            k.id in (select contest_id from contest_problems where problem_id = ?)
            and (m.seat <> 'OUTSIDER' or (? and k.course_id is null)) order by k.id""";

    private static final String NOT_STORED = " Nothing was stored, and no try was used.";

    /**
     * Gives the contest that the caller named, or else the one that they must mean. Empty for practice.
     *
     * @param named a query parameter
     */
    public Optional<Claim> claim(Caller caller, ShownRevision problem, @Nullable String named, Instant now) {
        return claim(caller, problem, named, now, false);
    }

    /** Gives the present {@link #claim}, or none if the caller must say which of several contests they mean. */
    Optional<Claim> soleClaim(Caller caller, ShownRevision problem, @Nullable String named) {
        try {
            return claim(caller, problem, named, clock.instant());
        } catch (Refusal refusal) {
            if (refusal.status() != 409) {
                throw refusal;
            }
            return Optional.empty();
        }
    }

    /** Finds the claim on work that is about to be stored, and keeps its contest from changing until the commit. */
    public Optional<Claim> lockClaim(Caller caller, ShownRevision problem, @Nullable String named, Instant now) {
        return claim(caller, problem, named, now, true);
    }

    private Optional<Claim> claim(
            Caller caller, ShownRevision problem, @Nullable String named, Instant now, boolean lock) {
        if (named != null && !named.isEmpty()) {
            return Optional.of(named(caller, named, lock));
        }
        List<Claim> listing = listing(caller, problem, lock);
        List<Claim> running =
                listing.stream().filter(claim -> runsForStudent(claim, now)).toList();
        if (running.size() > 1) {
            throw Refusal.wrongState(problem.outline().slug() + " is in several of your running contests: "
                            + running.stream()
                                    .map(claim -> claim.contest().slug)
                                    .collect(Collectors.joining(", "))
                            + ".")
                    .withAdvice("Say which with ?contest=.");
        }
        // An assistant is a student elsewhere, and what they try here must not reach the overall board.
        return running.stream()
                .findFirst()
                .or(() -> listing.stream()
                        .filter(claim -> !caller.isAdmin() && claim.seat().isStaff())
                        .filter(claim -> runsForStaff(claim, now) || (problem.hidden() && !caller.isInstructor()))
                        .reduce((earlier, later) -> later));
    }

    private Claim named(Caller caller, String slug, boolean lock) {
        return seats.named(Optional.of(caller), slug, lock);
    }

    private Optional<Claim> withId(Caller caller, long contestId) {
        return seats.where(Optional.of(caller), false, "k.id = ?", contestId).stream()
                .findFirst();
    }

    private List<Claim> listing(Caller caller, ShownRevision problem, boolean lock) {
        return listing(caller, problem.outline().problemId(), problem.hidden(), lock);
    }

    /** An exam outside courses claims a public problem too, from somebody who is sitting it. */
    private List<Claim> listing(Caller caller, long problemId, boolean hidden, boolean lock) {
        return seats.where(Optional.of(caller), lock, LISTING, problemId, hidden || caller.exam() != null).stream()
                .filter(claim -> caller.mayEnter(claim.contest().id))
                .toList();
    }

    private static boolean runsForStudent(Claim claim, Instant now) {
        return claim.seat() == Seat.STUDENT && claim.allowance().runs(now);
    }

    /** Staff have no sitting to start. */
    private static boolean runsForStaff(Claim claim, Instant now) {
        return claim.contest().hasStarted(now) && !claim.allowance().hasEnded(now);
    }

    /** Says why a student may not read what they have sent to this contest, or been given there, here and now. */
    public Optional<Refusal> obstacleToOwnWork(Caller caller, long contestId) {
        return withId(caller, contestId)
                .filter(claim -> !claim.seat().isStaff())
                .flatMap(claim -> claim.participation().obstacleToOwnWork(caller, clock.instant()));
    }

    /**
     * Refuses with 409 while a contest without drills runs for the caller with this problem, whichever contest they name.
     *
     * @param named a query parameter
     */
    public void requireDrills(Caller caller, ShownRevision problem, @Nullable String named) {
        Instant now = clock.instant();
        long problemId = problem.outline().problemId();
        Optional<Contest> strict = Transactions.call(() -> Stream.concat(
                        Stream.ofNullable(StringUtils.defaultIfEmpty(named, null))
                                .map(slug -> named(caller, slug, false)),
                        listing(caller, problem, false).stream())
                .filter(claim -> runsForStudent(claim, now))
                .map(Claim::contest)
                .filter(contest -> !contest.drills && contest.lists(problemId))
                .findFirst());
        if (strict.isPresent() && !owners.owns(caller, problemId)) {
            throw Refusal.wrongState("The contest " + strict.get().title + " has turned drills off while it runs.");
        }
    }

    /**
     * Says why a student may not see counterexamples on this problem now, nor the hints that come of them. The work's own
     * contest withholds them by its feedback until it has closed for everybody. Any contest that runs for the student with
     * the problem withholds them by its feedback or its drills, whichever work they ask about.
     *
     * @param contestId the contest that the work counts in; null for practice
     */
    public Optional<String> obstacleToCounterexamples(Caller caller, long problemId, @Nullable Long contestId) {
        if (caller.exam() != null) {
            return Optional.of("No counterexamples are shown while you sit an exam.");
        }
        Instant now = clock.instant();
        return Transactions.call(() -> {
            List<Claim> own = contestId == null
                    ? List.of()
                    : withId(caller, contestId).stream().toList();
            boolean hidden = !Problem.<Problem>findById(problemId).isPublic();
            return own.stream()
                    .filter(claim -> !claim.contest().feedback.givesHints()
                            && !claim.rules().isOver(now))
                    .map(claim -> "The contest " + claim.contest().title
                            + " shows no counterexamples until it has closed for all its students.")
                    .findFirst()
                    .or(() -> Stream.concat(own.stream(), listing(caller, problemId, hidden, false).stream())
                            .filter(claim -> runsForStudent(claim, now))
                            .map(Claim::contest)
                            .filter(contest ->
                                    contest.lists(problemId) && !(contest.drills && contest.feedback.givesHints()))
                            .map(contest -> "The contest " + contest.title
                                    + " shows no counterexamples for this problem while it runs.")
                            .findFirst());
        });
    }

    /** Refuses unless the caller may begin work outside contests. */
    public void requirePractice(Caller caller, ShownRevision problem) {
        caller.requireEntry(null);
        Refusal obstacle = obstacleToPractice(caller, problem);
        if (obstacle != null) {
            throw obstacle;
        }
    }

    /** Gives the 409 for new practice on an archived problem. Null for any other, and for its owners. */
    public @Nullable Refusal obstacleToPractice(Caller caller, ShownRevision problem) {
        return problem.archived() && !owners.owns(caller, problem.outline().problemId())
                ? Refusal.wrongState(problem.outline().title() + " is archived, and takes no more practice.")
                : null;
    }

    /** Refuses unless the caller may begin work of this mode in the contest. */
    public Admission admit(Caller caller, Claim claim, ShownRevision problem, Mode mode, Instant now) {
        Contest contest = claim.contest();
        Outline outline = problem.outline();
        if (claim.seat() == Seat.OUTSIDER) {
            throw Refusal.forbidden("Only the students of its course take part in " + contest.slug + ".");
        }
        boolean staff = claim.seat().isStaff()
                || (!problem.published() && !problem.past())
                || owners.owns(caller, outline.problemId());
        Allowance allowance = staff ? null : claim.allowance();
        // The period comes first: before the start, no answer may tell which problems the contest lists.
        Optional<Refusal> obstacle =
                staff ? Optional.empty() : claim.participation().obstacleToWork(caller, now);
        if (obstacle.isPresent()) {
            throw obstacle.get();
        }
        if (!contest.lists(outline.problemId())) {
            throw Refusal.notFound("The contest " + contest.slug + " does not list " + outline.slug() + ".");
        }
        if (!staff && !contest.modes().contains(mode)) {
            throw Refusal.wrongState("The contest " + contest.title + " does not take the mode " + mode.label()
                    + ", only: " + contest.modes().stream().map(Mode::label).collect(Collectors.joining(", ")) + ".");
        }
        return new Admission(contest, allowance);
    }

    /** Gives the refusal of work on a student's attempt in this contest, if it is not taken at that time. */
    public static Optional<Refusal> refusalIn(Participation own, Caller sender, Outline problem, Instant now) {
        Contest contest = own.contest();
        boolean putOff = now.isBefore(own.allowance().startsAt());
        if (!putOff && contest.lists(problem.problemId())) {
            return own.obstacleToWork(sender, now);
        }
        String why =
                putOff ? " has been put off until " + own.allowance().startsAt() : " no longer lists " + problem.slug();
        return Optional.of(Refusal.wrongState("The contest " + contest.title + why + "." + NOT_STORED));
    }

    /**
     * Gives the 409 for work on a practice attempt, if a contest claims the problem at that time.
     *
     * @param listing the contests that list the problem in the courses where the sender is a student
     */
    public static Optional<Refusal> refusalOfPractice(List<Participation> listing, Outline problem, Instant now) {
        return listing.stream()
                .filter(own -> own.allowance().runs(now))
                .findFirst()
                .map(own -> " is practice, and would not count in " + own.contest().slug + ", which now runs with "
                        + problem.slug())
                .map(why -> Refusal.wrongState("This attempt" + why + ". Open a new attempt, which will." + NOT_STORED)
                        .onPages("This input" + why + ". Get a new input, which will." + NOT_STORED));
    }
}
