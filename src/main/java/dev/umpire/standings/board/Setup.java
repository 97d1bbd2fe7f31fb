package dev.umpire.standings.board;

import dev.umpire.account.Role;
import dev.umpire.contest.Audience;
import dev.umpire.contest.ContestOutline;
import dev.umpire.course.Course;
import dev.umpire.course.Seat;
import dev.umpire.grading.submission.StoredResults;
import dev.umpire.scoring.Period;
import dev.umpire.scoring.Round;
import dev.umpire.scoring.Rules;
import dev.umpire.scoring.Scoring;
import dev.umpire.scoring.Slot;
import dev.umpire.scoring.Task;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a board counts, and who is on it.
 *
 * @param live the rules of the table that staff see
 * @param shown the rules of the table that everybody else sees
 * @param courseId null unless only a course's students are listed
 * @param contests empty for the overall board
 */
public record Setup(
        Scope scope,
        Rules live,
        Rules shown,
        Audience audience,
        @Nullable Long courseId,
        List<ContestOutline> contests) {
    static Setup overall(List<Task> tasks) {
        Round round = new Round(Slot.NO_CONTEST, "", Scoring.POINTS, Period.ALWAYS, 0, null, tasks);
        Rules rules = new Rules(Scoring.POINTS, List.of(round));
        return new Setup(Scope.OVERALL, rules, rules, Audience.PUBLIC, null, List.of());
    }

    public static Setup of(ContestOutline contest) {
        Round round = contest.round();
        return new Setup(
                Scope.contest(contest.slug()),
                new Rules(round.scoring(), List.of(round.unfrozen())),
                new Rules(round.scoring(), List.of(round)),
                contest.audience(),
                contest.courseId(),
                List.of(contest));
    }

    /**
     * Students' totals leave out a contest whose board is for staff only, or its scores could be worked out from them.
     */
    static Setup of(Course course, List<ContestOutline> contests) {
        return new Setup(
                Scope.course(course.slug),
                new Rules(
                        Scoring.POINTS,
                        contests.stream()
                                .map(contest -> contest.round().unfrozen())
                                .toList()),
                new Rules(
                        Scoring.POINTS,
                        contests.stream()
                                .filter(contest -> contest.audience() != Audience.STAFF)
                                .map(ContestOutline::round)
                                .toList()),
                Audience.PARTICIPANTS,
                course.id,
                contests);
    }

    /** Returns false if the slug now names another contest, or the contest has moved to another course. */
    public boolean isOfSame(Setup earlier) {
        return Objects.equals(courseId, earlier.courseId)
                && (scope.kind() != Scope.Kind.CONTEST || contestIds().equals(earlier.contestIds()));
    }

    List<Long> contestIds() {
        return live.rounds().stream().map(Round::contest).toList();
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
