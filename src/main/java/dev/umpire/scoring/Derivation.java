package dev.umpire.scoring;

import dev.umpire.scoring.time.Period;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How one grade came about. The problems' scores and the adjustment add up to it.
 *
 * @param period the student's own, with the slip days that they have spent in it
 */
public record Derivation(Period period, List<OnProblem> problems, BigDecimal adjustment) {

    /**
     * One problem's share of the grade.
     *
     * @param earned what the work would count for if none of it were late
     * @param score what it counts for
     * @param sentAt when the submission that last raised the score was received; null if none earned anything
     */
    public record OnProblem(
            Task task,
            BigDecimal earned,
            BigDecimal score,
            @Nullable Instant sentAt) {}

    /** More than lie between any two dates that a contest can have. */
    private static final int EVERY_DAY = 400_000;

    /** Explains one of the {@link Rules#grades} of a counted sheet. */
    public static Derivation of(Round round, Sheet counted, BigDecimal grade) {
        Period own = counted.periodIn(round);
        List<OnProblem> problems = new ArrayList<>();
        BigDecimal sum = BigDecimal.ZERO;
        for (Task task : round.tasks()) {
            ProblemScorer real = round.scorerOf(task, own, counted.results());
            ProblemScorer unpenalised = round.scorerOf(task, own.withSlipDays(EVERY_DAY), counted.results());
            Instant sentAt = real.improvedAt() == null ? unpenalised.improvedAt() : real.improvedAt();
            problems.add(new OnProblem(task, unpenalised.score(), real.score(), sentAt));
            sum = sum.add(real.score());
        }
        return new Derivation(own, problems, grade.subtract(sum));
    }
}
