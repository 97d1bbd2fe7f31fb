package dev.umpire.contest;

import dev.umpire.account.Caller;
import dev.umpire.course.Seat;
import dev.umpire.problem.Outline;
import dev.umpire.problem.Problem;
import dev.umpire.problem.Problems;
import dev.umpire.problem.ScoringTasks;
import dev.umpire.scoring.Round;
import dev.umpire.scoring.Slot;
import dev.umpire.scoring.Task;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads contests as scoring rules.  Call it in a transaction. */
@Singleton
public final class ContestOutlines {
    private final Problems problems;
    private final ScoringTasks scoring;

    ContestOutlines(Problems problems, ScoringTasks scoring) {
        this.problems = problems;
        this.scoring = scoring;
    }

    public Optional<ContestOutline> named(String slug) {
        return Contest.named(slug).map(this::outline);
    }

    /** In the order of their starts. */
    public List<ContestOutline> in(long courseId) {
        return Contest.in(courseId).stream().map(this::outline).toList();
    }

    /** Those whose leaderboard the caller may see, oldest first. */
    public List<ContestOutline> withBoardFor(Optional<Caller> caller) {
        return Contest.<Contest>list("order by id").stream()
                .filter(contest ->
                        contest.leaderboard.includes(caller.map(contest::seatOf).orElse(Seat.OUTSIDER)))
                .map(this::outline)
                .toList();
    }

    private ContestOutline outline(Contest contest) {
        List<Task> tasks = new ArrayList<>();
        List<Outline> outlines = new ArrayList<>();
        for (Contest.Listing listing : contest.problems) {
            Problem problem = Problem.findById(listing.problemId);
            Optional<Outline> outline = Optional.ofNullable(
                            listing.keptRevisionId == null ? problem.publishedRevisionId : listing.keptRevisionId)
                    .map(problems::outline);
            outline.ifPresent(outlines::add);
            tasks.add(outline.map(
                            counting -> scoring.of(contest.id, counting, true).kept(listing.keptAt))
                    .orElseGet(() -> new Task(new Slot(contest.id, problem.id), problem.slug, Map.of(), true)));
        }
        Round round = new Round(
                contest.id,
                contest.slug,
                contest.scoring,
                contest.period(),
                contest.penaltyMinutes,
                contest.thawedAt == null ? contest.freezeAt : null,
                List.copyOf(tasks));
        return new ContestOutline(
                contest.title,
                contest.courseId,
                contest.creatorId,
                contest.leaderboard,
                round,
                List.copyOf(outlines),
                contest.freezeAt,
                contest.thawedAt);
    }
}
