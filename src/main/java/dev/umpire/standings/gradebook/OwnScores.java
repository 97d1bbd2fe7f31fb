package dev.umpire.standings.gradebook;

import static java.util.Objects.requireNonNull;

import dev.umpire.account.Caller;
import dev.umpire.contest.ContestView;
import dev.umpire.contest.Contests;
import dev.umpire.course.Seat;
import dev.umpire.grading.submission.StoredResults;
import dev.umpire.problem.Outline;
import dev.umpire.problem.Problems;
import dev.umpire.scoring.Round;
import dev.umpire.scoring.Rules;
import dev.umpire.scoring.Sheet;
import dev.umpire.scoring.Tally;
import dev.umpire.scoring.Task;
import dev.umpire.scoring.time.Terms;
import dev.umpire.standings.board.BoardSource;
import dev.umpire.standings.board.Scope;
import dev.umpire.standings.board.Setup;
import jakarta.inject.Singleton;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Shows callers their own scores and what is due. A freeze hides none of their own results, and withheld ones count as pending. */
@Singleton
public record OwnScores(Contests contests, Problems problems, BoardSource source, StoredResults results) {
    /**
     * A caller's score, after any late penalty. Under ICPC scoring a solved problem is worth 1.
     *
     * @param adjustment the share of the score that staff gave by hand
     * @param withheld whether results wait for a release, and are missing from the score
     * @param problems the problems that count for the caller, or that an outsider may see; empty before a contest
     *     starts, except for staff
     */
    public record OwnScore(
            BigDecimal score,
            BigDecimal fullScore,
            BigDecimal adjustment,
            boolean withheld,
            List<ProblemScore> problems) {}

    /** {@code submissions} counts those with a verdict, and {@code pending} the others. */
    public record ProblemScore(
            String problem,
            String title,
            BigDecimal score,
            BigDecimal fullScore,
            boolean solved,
            int submissions,
            int pending) {}

    public record Due(ContestView contest, OwnScore score) {}

    /** Lists the contests that have not closed for the caller, in the order of the caller's own deadlines. */
    public List<Due> due(Caller caller) {
        return contests.ahead(caller).stream()
                .sorted(Comparator.comparing(
                        contest -> requireNonNull(contest.yours()).endsAt()))
                .map(contest -> new Due(contest, in(Optional.of(caller), contest)))
                .toList();
    }

    public OwnScore in(Caller caller, String contest) {
        return in(Optional.of(caller), contests.get(Optional.of(caller), contest));
    }

    /** Returns the caller's score in a contest. Without a caller, all scores are 0. */
    public OwnScore in(Optional<Caller> caller, ContestView contest) {
        Setup setup = source.setup(Scope.contest(contest.slug()));
        List<Outline> listed = new ArrayList<>(setup.contests().get(0).problems());
        listed.removeIf(problem -> !contest.problems().contains(problem.slug()));
        // A problem that has been hidden still counts for the contest's members.
        if (contest.role() == Seat.OUTSIDER) {
            Set<Long> visible =
                    problems.visibleTo(caller).stream().map(Outline::problemId).collect(Collectors.toSet());
            listed.removeIf(problem -> !visible.contains(problem.problemId()));
        }
        return score(caller, setup, listed);
    }

    /** Returns the caller's practice score on the public problems. */
    public OwnScore inPractice(Caller caller) {
        caller.requireEntry(null);
        return score(Optional.of(caller), source.setup(Scope.OVERALL), problems.allPublic());
    }

    private OwnScore score(Optional<Caller> caller, Setup setup, List<Outline> listed) {
        Rules rules = setup.whole().forSender().ofGrade(setup.contestId());
        Round round = rules.rounds().get(0);
        Sheet sheet = caller.flatMap(someone -> source.people(setup, Set.of(someone.accountId())).stream()
                        .findFirst())
                .map(person -> person.sheetIn(results.read(setup.results().of(List.of(person.id())))))
                .orElse(new Sheet(List.of(), Terms.NONE, List.of()));
        Sheet counted = rules.counted(sheet);
        Tally tally = rules.tally(counted);
        Map<String, BigDecimal> fullScores =
                round.tasks().stream().collect(Collectors.toMap(Task::slug, round::fullScoreOf));
        List<ProblemScore> scores = new ArrayList<>();
        for (Outline problem : listed) {
            Optional<Tally.Cell> cell = tally.cells().stream()
                    .filter(one -> one.task().slug().equals(problem.slug()))
                    .findFirst();
            BigDecimal score = cell.map(Tally.Cell::score).orElse(BigDecimal.ZERO);
            scores.add(new ProblemScore(
                    problem.slug(),
                    problem.title(),
                    score,
                    // In practice, what was earned stays when the problem's points are cut.
                    fullScores.getOrDefault(problem.slug(), problem.points()).max(score),
                    cell.map(Tally.Cell::solvedAt).isPresent(),
                    cell.map(Tally.Cell::submissions).orElse(0),
                    cell.map(Tally.Cell::pending).orElse(0)));
        }
        return new OwnScore(
                tally.score(),
                scores.stream().map(ProblemScore::fullScore).reduce(BigDecimal.ZERO, BigDecimal::add),
                tally.adjustment(),
                Rules.isWithheld(round, counted),
                scores);
    }
}
