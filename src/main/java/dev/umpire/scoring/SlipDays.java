package dev.umpire.scoring;

import dev.umpire.scoring.time.Period;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * A term's budget of late days that cost nothing. They are spent in the order of the student's deadlines, and each
 * round takes the fewest that give the best grade which the balance can buy. So late work that gains nothing spends none.
 *
 * @param rounds the course's rounds in which lateness costs points
 */
public record SlipDays(int budget, List<Round> rounds) {

    public static final SlipDays NONE = new SlipDays(0, List.of());

    /** Keeps those of a course's rounds in which slip days can be spent. */
    public static SlipDays of(int budget, List<Round> course) {
        return new SlipDays(
                budget,
                course.stream()
                        .filter(round -> budget > 0 && round.period().chargesLateness())
                        .toList());
    }

    SlipDays map(UnaryOperator<Round> change) {
        return new SlipDays(budget, rounds.stream().map(change).toList());
    }

    /** Returns the days spent in each round that takes any. The sheet must have the results of all these rounds. */
    Map<Long, Integer> spentBy(Sheet sheet) {
        if (rounds.isEmpty()) {
            return Map.of();
        }
        Map<Long, List<Result>> byContest = new HashMap<>();
        for (Result result : sheet.results()) {
            byContest
                    .computeIfAbsent(result.place().slot().contest(), id -> new ArrayList<>())
                    .add(result);
        }
        List<LateWork> late = new ArrayList<>();
        for (Round round : rounds) {
            List<Result> results = byContest.get(round.contest());
            if (results != null && !sheet.terms().in(round.contest()).excused()) {
                Period own = round.schedule().periodOf(sheet.terms());
                if (results.get(results.size() - 1).at().isAfter(own.onTimeUntil())) {
                    late.add(new LateWork(round, own, results));
                }
            }
        }
        late.sort(Comparator.comparing((LateWork work) -> work.own().deadline())
                .thenComparingLong(work -> work.round().contest()));
        Map<Long, Integer> spent = new HashMap<>();
        int balance = budget;
        for (LateWork work : late) {
            int days = balance == 0 ? 0 : work.daysWorthSpending(balance);
            if (days > 0) {
                spent.put(work.round().contest(), days);
                balance -= days;
            }
        }
        return spent;
    }

    /** A round's results, of which the last is late. */
    private record LateWork(Round round, Period own, List<Result> results) {

        int daysWorthSpending(int balance) {
            int days = (int) Math.min(
                    balance, own.daysLate(results.get(results.size() - 1).at()));
            BigDecimal best = earnedWith(days);
            while (days > 0 && earnedWith(days - 1).compareTo(best) >= 0) {
                days--;
            }
            return days;
        }

        private BigDecimal earnedWith(int days) {
            BigDecimal earned = BigDecimal.ZERO;
            for (Task task : round.tasks()) {
                earned = earned.add(
                        round.scorerOf(task, own.withSlipDays(days), results).score());
            }
            return earned;
        }
    }
}
