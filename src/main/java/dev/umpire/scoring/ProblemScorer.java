package dev.umpire.scoring;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Adds up one student's results on one problem, which it is given in the order of receipt. */
final class ProblemScorer {
    /** Begins the key of what a part earns in place of others. No part has such a name. */
    private static final String STANDING_IN = "/";

    private final Round round;
    private final Task task;
    private final Period period;
    private final Map<String, BigDecimal> best = new HashMap<>();
    private final Set<String> accepted = new HashSet<>();

    /** The task's parts that took the place of others on which the student has points. */
    private final Set<String> successors = new HashSet<>();

    /** The most that the problem can give this student. */
    private BigDecimal ceiling;

    /** What is left of the problem's points by the time of the first result that earned any. */
    private BigDecimal leftAtFirst = BigDecimal.ZERO;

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
        this.ceiling = task.points();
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
        Map<String, Result.Mark> parts = mark.parts().isEmpty()
                ? Map.of(requireNonNullElse(result.place().part(), ""), mark)
                : mark.parts();
        PartMapping mapping = task.mappingFrom(mark.revision(), result.at());
        boolean rejected = false;
        for (Map.Entry<String, Result.Mark> given : parts.entrySet()) {
            rejected |= applyToPart(given.getKey(), given.getValue(), mapping, result.at());
        }
        if (solvedAt == null
                && !task.parts().isEmpty()
                && accepted.containsAll(task.parts().keySet())) {
            solvedAt = result.at();
            if (icpc) {
                raiseTo(BigDecimal.ONE, solvedAt);
            }
            return Step.Effect.SOLVED;
        }
        // A program costs one penalty, however many parts it fails.
        rejections += rejected ? 1 : 0;
        return rejected ? Step.Effect.PENALISED : Step.Effect.NONE;
    }

    /** Tells whether it is a rejection that costs a penalty. */
    private boolean applyToPart(String judgedPart, Result.Mark mark, PartMapping mapping, Instant at) {
        String part = mapping.nameOf(judgedPart);
        if (round.scoring() != Scoring.ICPC) {
            keepIfBest(part, period.worth(counted(judgedPart, mark.score(), mapping), at), mapping, at);
            PartMapping.Scale extra = mapping.extras().get(judgedPart);
            if (extra != null) {
                keepIfBest(STANDING_IN + part, period.worth(extra.of(mark.score()), at), mapping, at);
            }
        }
        boolean open =
                (task.parts().containsKey(part) || mapping.standIns().contains(part)) && !accepted.contains(part);
        if (mark.isAccepted()) {
            mapping.accept(judgedPart, accepted);
        }
        return open && mark.costsPenalty();
    }

    /** In a contest a part gives no more than it has there. In practice, points stay as they were given. */
    private BigDecimal counted(String judgedPart, BigDecimal given, PartMapping mapping) {
        if (isPractice()) {
            return given;
        }
        BigDecimal scaled = mapping.scaled(judgedPart, given);
        return scaled.min(task.parts().getOrDefault(mapping.nameOf(judgedPart), scaled));
    }

    private void keepIfBest(String part, BigDecimal worth, PartMapping mapping, Instant at) {
        if (worth.compareTo(best.getOrDefault(part, BigDecimal.ZERO)) > 0) {
            boolean gone = !task.parts().containsKey(part);
            if (gone) {
                successors.addAll(mapping.addedNames());
            }
            if (isPractice()) {
                ceiling = ceiling.max(mapping.points());
            }
            if (best.isEmpty() || isPractice()) {
                leftAtFirst = period.worth(ceiling, at);
            }
            best.put(part, worth);
            // Most cells hold one part's full points, and can share that number.
            raiseTo((best.size() == 1 && !gone ? worth : sumOfBest()).min(ceiling), at);
        }
    }

    /**
     * Parts that are gone keep their points, but these and their successors' are for the same work. Nor do they make up
     * for lateness.
     */
    private BigDecimal sumOfBest() {
        BigDecimal unchanged = BigDecimal.ZERO;
        BigDecimal onSuccessors = BigDecimal.ZERO;
        BigDecimal onRemoved = BigDecimal.ZERO;
        for (Map.Entry<String, BigDecimal> part : best.entrySet()) {
            if (successors.contains(part.getKey())) {
                onSuccessors = onSuccessors.add(part.getValue());
            } else if (task.parts().containsKey(part.getKey())) {
                unchanged = unchanged.add(part.getValue());
            } else {
                onRemoved = onRemoved.add(part.getValue());
            }
        }
        return unchanged.add(onSuccessors).max(unchanged.add(onRemoved).min(leftAtFirst));
    }

    private void raiseTo(BigDecimal raised, Instant at) {
        if (raised.compareTo(score) > 0) {
            score = raised;
            improvedAt = at;
        }
    }

    private boolean isPractice() {
        return round.contest() == Slot.NO_CONTEST;
    }

    BigDecimal score() {
        return score;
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
