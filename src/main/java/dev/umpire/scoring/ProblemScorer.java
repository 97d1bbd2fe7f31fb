package dev.umpire.scoring;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.scoring.time.Period;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Adds up one participant's results on one problem. They must be added in the order of receipt. */
final class ProblemScorer {
    /** The key prefix for the points that a part earns as a stand-in for others. No part's name begins with it. */
    private static final String STANDING_IN = "/";

    private final Round round;
    private final Task task;
    private final Period period;
    private final Map<String, BigDecimal> best = new HashMap<>();
    private final Set<String> accepted = new HashSet<>();

    /** The task's parts that replaced parts on which the participant has points. */
    private final Set<String> successors = new HashSet<>();

    /** The most that the problem can give this participant. */
    private BigDecimal ceiling;

    /** The problem's points less the late penalty at the time of the first result that earned any. */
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

    Step.Effect add(Result result) {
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

    /** Scores the result on one part, and returns whether it costs a penalty. */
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

    /** In a contest, scales a score and caps it at the part's points there. In practice, the score stays as given. */
    private BigDecimal counted(String judgedPart, BigDecimal given, PartMapping mapping) {
        if (isPractice()) {
            return given;
        }
        BigDecimal scaled = mapping.scaled(judgedPart, given);
        return scaled.min(task.parts().getOrDefault(mapping.nameOf(judgedPart), scaled));
    }

    private void keepIfBest(String part, BigDecimal worth, PartMapping mapping, Instant at) {
        if (worth.compareTo(best.getOrDefault(part, BigDecimal.ZERO)) > 0) {
            boolean removed = !task.parts().containsKey(part);
            if (removed) {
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
            raiseTo((best.size() == 1 && !removed ? worth : sumOfBest()).min(ceiling), at);
        }
    }

    /**
     * Sums the best scores. Removed parts keep their points, but they and their successors reward the same work, so
     * only the larger sum counts. Points on removed parts cannot make up for a late penalty.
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
        return task.inRound(score);
    }

    /** Returns when the score last rose, or null while it is zero. */
    @Nullable
    Instant improvedAt() {
        return improvedAt;
    }

    /** Returns the contest minute of the solve, or 0 while the problem is unsolved. */
    long solvedMinute() {
        return solvedAt == null ? 0 : period.minuteOf(solvedAt);
    }

    long penalty() {
        return solvedAt == null ? 0 : solvedMinute() + (long) rejections * round.penaltyMinutes();
    }

    Tally.Cell cell() {
        return new Tally.Cell(round, task, score(), solvedAt, solvedMinute(), submissions, pending);
    }
}
