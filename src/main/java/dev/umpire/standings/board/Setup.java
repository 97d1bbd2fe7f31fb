package dev.umpire.standings.board;

import dev.umpire.account.Role;
import dev.umpire.contest.Audience;
import dev.umpire.contest.ContestOutline;
import dev.umpire.course.Course;
import dev.umpire.course.Seat;
import dev.umpire.grading.submission.StoredResults;
import dev.umpire.scoring.Round;
import dev.umpire.scoring.Rules;
import dev.umpire.scoring.Scoring;
import dev.umpire.scoring.SlipDays;
import dev.umpire.scoring.Slot;
import dev.umpire.scoring.Task;
import dev.umpire.scoring.Weights;
import dev.umpire.scoring.time.Period;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What a board counts, and who is on it.
 *
 * @param whole the rules of all its contests with their freezes, and without withheld results
 * @param live the rules of the table that staff see
 * @param shown the rules of the table that everybody else sees
 * @param courseId null unless only a course's students are listed
 * @param contests empty for the overall board
 */
public record Setup(
        Scope scope,
        Rules whole,
        Rules live,
        Rules shown,
        Audience audience,
        @Nullable Long courseId,
        List<ContestOutline> contests) {

    static Setup overall(List<Task> tasks) {
        Round round = new Round(Slot.NO_CONTEST, "", Scoring.POINTS, Period.ALWAYS, 0, null, tasks);
        Rules rules = new Rules(Scoring.POINTS, List.of(round));
        return new Setup(Scope.OVERALL, rules, rules, rules, Audience.PUBLIC, null, List.of());
    }

    public static Setup of(ContestOutline contest, SlipDays slipDays) {
        Rules rules = new Rules(contest.round().scoring(), List.of(contest.round()), slipDays, null);
        return new Setup(
                Scope.contest(contest.slug()),
                rules,
                rules.forStaff(),
                rules,
                contest.audience(),
                contest.courseId(),
                List.of(contest));
    }

    /**
     * Students' totals leave out a contest whose board is for staff only, or its scores could be worked out from them.
     */
    static Setup of(Course course, List<ContestOutline> contests) {
        List<Round> rounds = contests.stream().map(ContestOutline::round).toList();
        Rules rules = new Rules(
                Scoring.POINTS, rounds, SlipDays.of(course.slipDays, rounds), weights(course.categories(), contests));
        Set<Long> forStaff = contests.stream()
                .filter(contest -> contest.audience() == Audience.STAFF)
                .map(ContestOutline::id)
                .collect(Collectors.toSet());
        return new Setup(
                Scope.course(course.slug),
                rules,
                rules.forStaff(),
                rules.only(round -> !forStaff.contains(round.contest())),
                Audience.PARTICIPANTS,
                course.id,
                contests);
    }

    public static Weights weights(List<Weights.Category> categories, List<ContestOutline> contests) {
        return new Weights(
                categories,
                contests.stream().collect(Collectors.toMap(ContestOutline::id, ContestOutline::assignment)));
    }

    /** Whether the clock has since started one of its contests, or opened one's board. */
    public boolean isOutdated(Instant now) {
        return contests.stream().anyMatch(contest -> !now.isBefore(contest.changesAt()));
    }

    /** The id of a contest's board's contest, or {@link Slot#NO_CONTEST} on the overall board. */
    public long contestId() {
        return live.rounds().get(0).contest();
    }

    /** Returns false if the slug now names another contest, or the contest has moved to another course, or needs other results. */
    public boolean isOfSame(Setup earlier) {
        return Objects.equals(courseId, earlier.courseId)
                && (scope.kind() != Scope.Kind.CONTEST || contestIds().equals(earlier.contestIds()));
    }

    List<Long> contestIds() {
        return List.copyOf(live.neededContests());
    }

    /** Returns the filter for the results that the board counts. */
    public StoredResults.Filter results() {
        return StoredResults.Filter.inContests(contestIds());
    }

    /**
     * Returns a seat on a board without a course. In a contest, everybody but its creator is a student. On the overall
     * board, only accounts with the student role are.
     */
    Seat openSeat(long accountId, Role role) {
        if (contests.isEmpty()) {
            return role == Role.STUDENT ? Seat.STUDENT : Seat.OUTSIDER;
        }
        return accountId == contests.get(0).creatorId() ? Seat.INSTRUCTOR : Seat.STUDENT;
    }
}
