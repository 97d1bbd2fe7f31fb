package dev.umpire.scoring;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * A submission with its current judgement. Millions are kept in memory, so equal places and marks are shared.
 *
 * @param judgement the judgement's id, which is higher for a later one; 0 while there is none
 * @param at when the submission was received
 * @param mark null while the submission is pending, or has a JE that is not settled
 */
public record Result(
        long submission,
        long judgement,
        Place place,
        Instant at,
        @Nullable Mark mark,
        long judgedAtMillis) {
    /**
     * The contest, problem and part that a submission was sent for.
     *
     * @param part null for a program, which is judged on all parts
     * @param language null unless the submission is a program
     */
    public record Place(
            Slot slot, @Nullable String part, @Nullable String language) {
        public Place(Slot slot, String part) {
            this(slot, part, null);
        }
    }

    /**
     * A verdict with its score.
     *
     * @param parts a program's mark on each part; empty for an output or a game
     * @param revision the id of the judging revision; 0 in the marks within {@code parts}
     */
    public record Mark(String verdict, BigDecimal score, Map<String, Mark> parts, long revision) {
        public Mark(String verdict, BigDecimal score) {
            this(verdict, score, Map.of(), 0);
        }

        public boolean isAccepted() {
            return verdict.equals("AC");
        }

        /** Tells whether both marks have the same verdict and points, also on each part. Their revisions may differ. */
        public boolean givesSameAs(Mark other) {
            return verdict.equals(other.verdict)
                    && score.compareTo(other.score) == 0
                    && parts.keySet().equals(other.parts.keySet())
                    && !onSomePart(other, (own, theirs) -> !own.givesSameAs(theirs));
        }

        /** Also compares each part. The best score counts part by part, so a higher total can still cost points. */
        public boolean isWorseThan(Mark other) {
            return score.compareTo(other.score) < 0
                    || (other.isAccepted() && !isAccepted())
                    || onSomePart(other, (own, theirs) -> own.score.compareTo(theirs.score) < 0);
        }

        private boolean onSomePart(Mark other, BiPredicate<Mark, Mark> test) {
            return parts.entrySet().stream().anyMatch(own -> {
                Mark theirs = other.parts.get(own.getKey());
                return theirs != null && test.test(own.getValue(), theirs);
            });
        }

        boolean costsPenalty() {
            return !isAccepted() && !verdict.equals("CE");
        }
    }

    static final Comparator<Result> BY_RECEIPT =
            Comparator.comparing(Result::at).thenComparingLong(Result::submission);

    /**
     * Merges new results into a list that is in the order of receipt. They may arrive twice and in any order: of two
     * results for one submission, the one with the later judgement is kept.
     */
    public static List<Result> merge(List<Result> known, Collection<Result> news) {
        List<Result> merged = new ArrayList<>(known);
        for (Result result : news) {
            int index = Collections.binarySearch(merged, result, BY_RECEIPT);
            if (index < 0) {
                merged.add(-index - 1, result);
            } else if (result.judgement() > merged.get(index).judgement()) {
                merged.set(index, result);
            }
        }
        return List.copyOf(merged);
    }

    public static Result pending(long submission, Place place, Instant at) {
        return new Result(submission, 0, place, at, null, 0);
    }

    /** Tells whether the judgement is a JE, settled or not. A JE earns nothing and costs nothing. */
    public boolean isJudgeError() {
        return mark == null ? judgement != 0 : mark.verdict().equals("JE");
    }

    Result withheld() {
        return pending(submission, place, at);
    }
}
