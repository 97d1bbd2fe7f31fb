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
 * What a board counts, and for whom.
 *
 * @param live the rules of the board that staff see
 * @param shown the rules of the one that all others see
 * @param courseId null unless only a course's students are listed
 * @param contests none for the overall board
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

    /** A contest whose board is for staff is left out of the students' sums, from which it could be worked out. */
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

    /** False when a contest's slug has come to mean another contest, or the contest other participants. */
    public boolean isOfSame(Setup earlier) {
        return Objects.equals(courseId, earlier.courseId)
                && (scope.kind() != Scope.Kind.CONTEST || contestIds().equals(earlier.contestIds()));
    }

    /** The contests whose results it takes. */
    public List<Long> contestIds() {
        return live.rounds().stream().map(Round::contest).toList();
    }

    /** Selects the results that it takes. */
    public StoredResults.Filter results() {
        return StoredResults.Filter.inContests(contestIds());
    }

    /** Where there is no course. Anybody is a student in a contest; on the overall board, those with that role. */
    Seat openSeat(long accountId, Role role) {
        if (contests.isEmpty()) {
            return role == Role.STUDENT ? Seat.STUDENT : Seat.OUTSIDER;
        }
        return accountId == contests.get(0).creatorId() ? Seat.INSTRUCTOR : Seat.STUDENT;
    }
}
