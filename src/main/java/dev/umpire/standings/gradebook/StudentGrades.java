package dev.umpire.standings.gradebook;

import static java.util.Objects.requireNonNull;

import dev.umpire.account.Account;
import dev.umpire.account.Caller;
import dev.umpire.contest.Contest;
import dev.umpire.contest.ContestOutline;
import dev.umpire.contest.Participation;
import dev.umpire.course.Courses;
import dev.umpire.course.Member;
import dev.umpire.course.Seat;
import dev.umpire.grading.submission.Lateness;
import dev.umpire.grading.submission.StoredResults;
import dev.umpire.platform.Refusal;
import dev.umpire.problem.Outline;
import dev.umpire.scoring.Derivation;
import dev.umpire.scoring.Round;
import dev.umpire.scoring.Rules;
import dev.umpire.scoring.Sheet;
import dev.umpire.scoring.Weights;
import dev.umpire.standings.board.BoardSource;
import dev.umpire.standings.board.Person;
import dev.umpire.standings.board.Scope;
import dev.umpire.standings.board.Setup;
import jakarta.inject.Singleton;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Shows one student's grades line by line. The student sees no withheld result in them, and staff see all. */
@Singleton
public record StudentGrades(Courses courses, BoardSource source, StoredResults results, InstantSource clock) {

    /**
     * One student's grades.
     *
     * @param contests those that have opened for them, and any other in which they have points or an excusal
     * @param categories what each adds to the total
     * @param outOf the most that the contests which count could give
     * @param percent null while nothing counts
     * @param slipDays the course's budget
     */
    public record Grades(
            String username,
            List<Grade> contests,
            List<CategoryGrade> categories,
            BigDecimal total,
            BigDecimal outOf,
            @Nullable BigDecimal percent,
            int slipDays,
            int slipDaysLeft) {}

    /**
     * A grade in one contest. The problems' scores and the adjustment add up to its score.
     *
     * @param weight null where the score counts as it is
     * @param slipDays how many were spent here
     * @param problems empty while the student may not know them, or their results
     */
    public record Grade(
            String contest,
            String title,
            BigDecimal score,
            BigDecimal fullScore,
            BigDecimal adjustment,
            Weights.GradeStatus status,
            @Nullable String category,
            @Nullable BigDecimal weight,
            Instant deadline,
            int slipDays,
            List<ProblemGrade> problems) {}

    /**
     * One problem's share of a grade.
     *
     * @param earned what the work would count for if none of it were late
     * @param lateness that of the submission which last raised the score; null if none earned anything
     */
    public record ProblemGrade(
            String problem,
            String title,
            BigDecimal earned,
            BigDecimal latePenalty,
            BigDecimal score,
            BigDecimal fullScore,
            @Nullable Lateness lateness) {}

    /**
     * What one category adds to the total.
     *
     * @param name null for the contests outside all categories
     * @param earned the weighted sum of its contests that count, of {@code possible}
     * @param points what it adds, of {@code outOf}
     */
    public record CategoryGrade(
            @Nullable String name,
            int dropLowest,
            BigDecimal earned,
            BigDecimal possible,
            BigDecimal points,
            BigDecimal outOf) {

        static CategoryGrade of(Weights.Subtotal sum) {
            Weights.Category category = sum.category();
            return new CategoryGrade(
                    category == null ? null : category.name(),
                    category == null ? 0 : category.dropLowest(),
                    sum.earned(),
                    sum.possible(),
                    sum.points(),
                    sum.outOf());
        }
    }

    /** Staff may also ask for a dropped student's. */
    public Grades of(Caller caller, String slug, String username) {
        Seat needed = username.equalsIgnoreCase(caller.username()) ? Seat.STUDENT : Seat.ASSISTANT;
        return courses.read(caller, slug, needed, "read others' grades", course -> {
            Setup setup = source.setup(Scope.course(slug));
            Person person = source.people(setup, Set.of(Account.existing(username).id)).stream()
                    .findFirst()
                    .orElseThrow(() -> Refusal.notFound(username + " has never been in " + slug + "."));
            boolean staff = Member.seatOf(course.id, caller).isStaff();
            Rules rules = staff ? setup.live() : setup.whole().forSender();
            Sheet sheet =
                    rules.counted(person.sheetIn(results.read(setup.results().of(List.of(person.id())))));
            List<BigDecimal> scores = rules.grades(sheet);
            Weights.Total total = rules.weights().total(rules.entries(sheet, scores));
            List<Grade> grades = new ArrayList<>();
            for (int i = 0; i < scores.size(); i++) {
                Weights.GradeStatus status = total.statuses().get(i);
                if (status != Weights.GradeStatus.UPCOMING) {
                    Round round = rules.rounds().get(i);
                    boolean itemised = staff || (!Rules.isWithheld(round, sheet) && knowsProblems(round, sheet));
                    grades.add(grade(
                            setup.contests().get(i),
                            Derivation.of(round, sheet, scores.get(i)),
                            scores.get(i),
                            status,
                            itemised));
                }
            }
            int spent =
                    sheet.slipDays().values().stream().mapToInt(days -> days).sum();
            return new Grades(
                    person.username(),
                    grades,
                    total.subtotals().stream().map(CategoryGrade::of).toList(),
                    total.points(),
                    total.outOf(),
                    total.percent(),
                    course.slipDays,
                    course.slipDays - spent);
        });
    }

    private boolean knowsProblems(Round round, Sheet sheet) {
        Contest contest = Contest.findById(round.contest());
        return Participation.of(contest, round.schedule(), sheet.terms()).knowsProblems(clock.instant());
    }

    private static Grade grade(
            ContestOutline contest, Derivation steps, BigDecimal score, Weights.GradeStatus status, boolean itemised) {
        return new Grade(
                contest.slug(),
                contest.title(),
                score,
                contest.fullScore(),
                steps.adjustment(),
                status,
                contest.assignment().category(),
                contest.assignment().weight(),
                steps.period().deadline(),
                steps.period().slipDays(),
                itemised ? problems(contest, steps) : List.of());
    }

    private static List<ProblemGrade> problems(ContestOutline contest, Derivation steps) {
        Map<String, String> titles =
                contest.problems().stream().collect(Collectors.toMap(Outline::slug, Outline::title));
        return steps.problems().stream()
                .filter(one -> titles.containsKey(one.task().slug()))
                .map(one -> new ProblemGrade(
                        one.task().slug(),
                        requireNonNull(titles.get(one.task().slug())),
                        one.earned(),
                        one.earned().subtract(one.score()),
                        one.score(),
                        contest.round().fullScoreOf(one.task()),
                        one.sentAt() == null ? null : Lateness.of(steps.period(), one.sentAt(), one.score())))
                .toList();
    }
}
