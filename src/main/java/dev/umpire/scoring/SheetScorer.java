package dev.umpire.scoring;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Adds up one sheet, entry by entry, so that the tally can be read at any point of its history. */
final class SheetScorer {
    private final Rules rules;
    private final Sheet sheet;
    private final Map<Slot, ProblemScorer> problems;
    private final Map<Long, BigDecimal> adjustments = new HashMap<>();
    private Instant begunAt = Instant.MAX;

    SheetScorer(Rules rules, Sheet sheet) {
        this.rules = rules;
        this.sheet = sheet;
        this.problems = new HashMap<>(2 * Math.min(sheet.results().size(), rules.taskCount()));
    }

    Step add(Result result) {
        ProblemScorer problem = scorerOf(result);
        return new Step(result, problem.add(result), problem.score());
    }

    /** Adds the whole sheet. */
    SheetScorer addAll() {
        for (Result result : sheet.results()) {
            scorerOf(result).add(result);
        }
        sheet.adjustments().forEach(this::adjust);
        return this;
    }

    private ProblemScorer scorerOf(Result result) {
        begin(result.at());
        return problems.computeIfAbsent(result.place().slot(), slot -> {
            Round round = rules.round(slot.contest());
            return new ProblemScorer(round, rules.task(slot), sheet.periodIn(round));
        });
    }

    void adjust(Sheet.Adjustment adjustment) {
        begin(adjustment.at());
        adjustments.put(adjustment.contest(), adjustment.points());
    }

    private void begin(Instant at) {
        begunAt = at.isBefore(begunAt) ? at : begunAt;
    }

    /** Returns the points in a round, including the adjustment. */
    BigDecimal gradeIn(Round round) {
        BigDecimal earned = BigDecimal.ZERO;
        for (Task task : round.tasks()) {
            ProblemScorer problem = problems.get(task.slot());
            earned = problem == null ? earned : earned.add(problem.score());
        }
        return earned.add(adjustmentIn(round, earned));
    }

    /** Limits a negative adjustment so that the contest's score does not fall below zero. */
    private BigDecimal adjustmentIn(Round round, BigDecimal earned) {
        return adjustments.getOrDefault(round.contest(), BigDecimal.ZERO).max(earned.negate());
    }

    Tally tally() {
        List<Tally.Cell> cells = new ArrayList<>();
        List<BigDecimal> grades = new ArrayList<>(rules.rounds().size());
        BigDecimal byHand = BigDecimal.ZERO;
        Instant reachedAt = begunAt;
        int solved = 0;
        long penalty = 0;
        long lastMinute = 0;
        for (Round round : rules.rounds()) {
            BigDecimal earned = BigDecimal.ZERO;
            for (Task task : round.tasks()) {
                ProblemScorer problem = problems.get(task.slot());
                if (problem == null) {
                    continue;
                }
                Tally.Cell cell = problem.cell();
                if (task.shown()) {
                    cells.add(cell);
                }
                earned = earned.add(cell.score());
                solved += cell.solvedAt() == null ? 0 : 1;
                Instant improvedAt = problem.improvedAt();
                reachedAt = improvedAt != null && improvedAt.isAfter(reachedAt) ? improvedAt : reachedAt;
                if (rules.ranking() == Scoring.ICPC) {
                    penalty += problem.penalty();
                    lastMinute = Math.max(lastMinute, problem.solvedMinute());
                }
            }
            BigDecimal adjustment = adjustmentIn(round, earned);
            byHand = byHand.add(adjustment);
            grades.add(earned.add(adjustment));
        }
        return new Tally(
                rules.sumOf(sheet, grades),
                solved,
                penalty,
                lastMinute,
                byHand.signum() == 0 ? BigDecimal.ZERO : byHand,
                reachedAt,
                List.copyOf(cells));
    }
}
