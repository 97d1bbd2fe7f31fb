package dev.umpire.contest;

import dev.umpire.account.Caller;
import dev.umpire.course.Seat;
import dev.umpire.problem.Outline;
import dev.umpire.problem.Problems;
import dev.umpire.problem.ScoringTasks;
import dev.umpire.scoring.Round;
import dev.umpire.scoring.Slot;
import dev.umpire.scoring.Task;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import jakarta.transaction.Transactional.TxType;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads contests as scoring rules. */
@Singleton
@Transactional(TxType.MANDATORY)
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

    /** Returns the course's contests, ordered by start. */
    public List<ContestOutline> in(long courseId) {
        return Contest.in(courseId).stream().map(this::outline).toList();
    }

    /** Returns the contests whose leaderboard the caller may see, oldest first. */
    public List<ContestOutline> withBoardFor(Optional<Caller> caller) {
        return Contest.<Contest>list("order by id").stream()
                .filter(contest ->
                        contest.leaderboard.includes(caller.map(contest::seatOf).orElse(Seat.OUTSIDER)))
                .map(this::outline)
                .toList();
    }

    /** Returns the contest's rules for one problem. They have no task if the contest does not list it. */
    public Round roundOf(Contest contest, long problemId) {
        return round(contest, contest.listingOf(problemId).stream().toList());
    }

    /** Returns the revision whose parts and points count in the contest. Empty unless the problem is listed and published. */
    public Optional<Outline> counting(String contest, long problemId) {
        return Contest.named(contest)
                .flatMap(found -> found.listingOf(problemId))
                .flatMap(this::counting);
    }

    private Optional<Outline> counting(Listing listing) {
        return Optional.ofNullable(listing.keptRevisionId)
                .or(() -> Optional.ofNullable(listing.problem().publishedRevisionId))
                .map(problems::outline);
    }

    private Round round(Contest contest, List<Listing> listings) {
        List<Task> tasks = listings.stream()
                .map(listing -> counting(listing)
                        .map(counting -> scoring.of(contest.id, counting, true).kept(listing.keptAt))
                        .orElseGet(() ->
                                new Task(new Slot(contest.id, listing.problemId), listing.slug(), Map.of(), true)))
                .toList();
        return new Round(
                contest.id,
                contest.slug,
                contest.scoring,
                contest.period(),
                contest.penaltyMinutes,
                contest.thawedAt == null ? contest.freezeAt : null,
                tasks);
    }

    private ContestOutline outline(Contest contest) {
        return new ContestOutline(
                contest.title,
                contest.courseId,
                contest.creatorId,
                contest.leaderboard,
                round(contest, contest.problems),
                contest.problems.stream()
                        .flatMap(listing -> counting(listing).stream())
                        .toList(),
                contest.languageRules(),
                contest.freezeAt,
                contest.thawedAt);
    }
}
