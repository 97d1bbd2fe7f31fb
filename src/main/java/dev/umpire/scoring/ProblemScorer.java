package dev.umpire.scoring;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Adds up one student's results on one problem, which it is given in the order of receipt. */
final class ProblemScorer {
    private final Round round;
    private final Task task;
    private final Period period;
    private final Map<String, BigDecimal> best = new HashMap<>();
    private final Set<String> accepted = new HashSet<>();
    private BigDecimal score = BigDecimal.ZERO;
    private @Nullable Instant improvedAt;
    private @Nullable Instant solvedAt;
    private int submissions;
    private int pending;
    private int rejections;

    ProblemScorer(Round round, Task task, Period period) {
        this.round = round;
        this.task = task;
        this.period = period;
    }

    Step add(Result result) {
        Step.Effect effect = apply(result);
        return new Step(result, effect, score);
    }

    private Step.Effect apply(Result result) {
        boolean icpc = round.scoring() == Scoring.ICPC;
        Result.Mark mark = result.mark();
        if (icpc && solvedAt != null) {
            return Step.Effect.NONE;
        }
        if (mark == null) {
            pending++;
            return Step.Effect.NONE;
        }
        if (result.isJudgeError()) {
            return Step.Effect.NONE;
        }
        submissions++;
        Map<String, Result.Mark> parts =
                mark.parts().isEmpty() ? Map.of(result.place().part(), mark) : mark.parts();
        boolean rejected = false;
        for (Map.Entry<String, Result.Mark> given : parts.entrySet()) {
            rejected |= applyToPart(given.getKey(), given.getValue(), result.at());
        }
        if (solvedAt == null
                && !accepted.isEmpty()
                && accepted.size() == task.parts().size()) {
            solvedAt = result.at();
            if (icpc) {
                keepIfBest(result.place().part(), BigDecimal.ONE, solvedAt);
            }
            return Step.Effect.SOLVED;
        }
        // A program costs one penalty, however many parts it fails.
        rejections += rejected ? 1 : 0;
        return rejected ? Step.Effect.PENALISED : Step.Effect.NONE;
    }

    /** Tells whether it is a rejection that costs a penalty. */
    private boolean applyToPart(String part, Result.Mark mark, Instant at) {
        if (round.scoring() != Scoring.ICPC) {
            keepIfBest(part, period.worth(capped(mark.score(), task.parts().get(part)), at), at);
        }
        if (!task.parts().containsKey(part) || accepted.contains(part)) {
            return false;
        }
        if (mark.isAccepted()) {
            accepted.add(part);
        }
        return mark.costsPenalty();
    }

    private void keepIfBest(String part, BigDecimal worth, Instant at) {
        BigDecimal before = best.getOrDefault(part, BigDecimal.ZERO);
        if (worth.compareTo(before) > 0) {
            best.put(part, worth);
            // Most cells hold one part's full points, and can share that number.
            BigDecimal sum = best.size() == 1 ? worth : best.values().stream().reduce(BigDecimal.ZERO, BigDecimal::add);
            BigDecimal raised = round.scoring() == Scoring.ICPC ? sum : capped(sum, task.points());
            improvedAt = raised.compareTo(score) > 0 ? at : improvedAt;
            score = raised;
        }
    }

    /**
     * Another revision may have given more, or had other parts. A grade must not pass its contest's full score for that;
     * outside contests there is none, and points stay as they were given.
     */
    private BigDecimal capped(BigDecimal points, @Nullable BigDecimal most) {
        return most == null || round.contest() == Slot.NO_CONTEST ? points : points.min(most);
    }

    /** Null while there are no points. */
    @Nullable
    Instant improvedAt() {
        return improvedAt;
    }

    /** 0 while it is unsolved, as is the penalty. */
    long solvedMinute() {
        return solvedAt == null ? 0 : period.minuteOf(solvedAt);
    }

    long penalty() {
        return solvedAt == null ? 0 : solvedMinute() + (long) rejections * round.penaltyMinutes();
    }

    Tally.Cell cell() {
        return new Tally.Cell(round, task, score, solvedAt, submissions, pending);
    }
}
