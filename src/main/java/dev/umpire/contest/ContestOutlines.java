package dev.umpire.contest;

import dev.umpire.account.Caller;
import dev.umpire.contest.terms.StoredTerms;
import dev.umpire.course.Course;
import dev.umpire.course.Seat;
import dev.umpire.problem.Outline;
import dev.umpire.problem.Problems;
import dev.umpire.problem.ScoringTasks;
import dev.umpire.scoring.Round;
import dev.umpire.scoring.SlipDays;
import dev.umpire.scoring.Slot;
import dev.umpire.scoring.Task;
import dev.umpire.scoring.Weights;
import dev.umpire.scoring.time.Period;
import dev.umpire.scoring.time.Terms;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import jakarta.transaction.Transactional.TxType;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads contests as scoring rules. */
@Singleton
@Transactional(TxType.MANDATORY)
public final class ContestOutlines {
    private final Problems problems;
    private final ScoringTasks scoring;
    private final InstantSource clock;

    ContestOutlines(Problems problems, ScoringTasks scoring, InstantSource clock) {
        this.clock = clock;
        this.problems = problems;
        this.scoring = scoring;
    }

    public Optional<ContestOutline> named(String slug) {
        return Contest.named(slug).map(this::outline);
    }

    /** Returns the course's contests, ordered by start. */
    public List<ContestOutline> in(long courseId) {
        List<Contest> contests = Contest.in(courseId);
        Collection<Terms> granted = StoredTerms.granted(
                        courseId, contests.stream().map(contest -> contest.id).toList())
                .values();
        return contests.stream().map(contest -> outline(contest, granted)).toList();
    }

    /** Returns the slip days that a round draws on. It reads the course's other contests only if they matter to that. */
    public SlipDays slipDaysFor(Round round) {
        Course course = Contest.<Contest>findById(round.contest()).course().orElse(null);
        if (course == null || course.slipDays == 0 || !round.period().chargesLateness()) {
            return SlipDays.NONE;
        }
        return SlipDays.of(
                course.slipDays,
                Contest.in(course.id).stream()
                        .filter(contest -> contest.period().chargesLateness())
                        .map(contest -> round(contest, contest.problems))
                        .toList());
    }

    /** Returns the contests whose leaderboard the caller may see, oldest first. */
    public List<ContestOutline> withBoardFor(Optional<Caller> caller) {
        return Contest.<Contest>list("order by id").stream()
                .filter(contest ->
                        contest.leaderboard.includes(caller.map(contest::seatOf).orElse(Seat.OUTSIDER)))
                .map(contest -> Map.entry(caller.map(contest::seatOf).orElse(Seat.OUTSIDER), outline(contest)))
                .filter(seated -> seated.getValue().audience().includes(seated.getKey()))
                .map(Map.Entry::getValue)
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
                        .orElseGet(
                                () -> new Task(new Slot(contest.id, listing.problemId), listing.slug(), Map.of(), true))
                        .worth(listing.points))
                .toList();
        return new Round(
                contest.id,
                contest.slug,
                contest.scoring,
                contest.schedule(),
                contest.penaltyMinutes,
                contest.thawedAt == null ? contest.freezeAt : null,
                contest.withheldAfter(),
                tasks);
    }

    private ContestOutline outline(Contest contest) {
        return outline(
                contest,
                StoredTerms.granted(contest.courseId, List.of(contest.id)).values());
    }

    private ContestOutline outline(Contest contest, Collection<Terms> granted) {
        Instant now = clock.instant();
        Round round = round(contest, contest.problems);
        List<Period> windows = round.schedule().possibleWindows(granted);
        List<Instant> starts = windows.stream().map(Period::start).toList();
        Instant begun = starts.stream()
                .filter(start -> !now.isBefore(start))
                .max(Instant::compareTo)
                .orElse(Instant.MIN);
        Instant secretUntil = contest.secretUntil(ContestRules.Bounds.of(windows));
        return new ContestOutline(
                contest.title,
                contest.courseId,
                contest.creatorId,
                secretUntil != null && now.isBefore(secretUntil) ? Audience.STAFF : contest.leaderboard,
                round,
                contest.problems.stream()
                        .flatMap(listing -> counting(listing).stream())
                        .toList(),
                contest.languageRules(),
                contest.freezeAt,
                contest.thawedAt,
                new Weights.Assignment(contest.weight, contest.category, begun),
                Stream.concat(starts.stream(), Stream.ofNullable(secretUntil))
                        .filter(now::isBefore)
                        .min(Instant::compareTo)
                        .orElse(Instant.MAX));
    }
}
