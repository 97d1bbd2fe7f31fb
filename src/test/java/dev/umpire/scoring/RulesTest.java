package dev.umpire.scoring;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.scoring.time.Period;
import dev.umpire.scoring.time.Terms;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

class RulesTest {
    private static final Task TWO =
            new Task(new Slot(1, 1), "two", Map.of("small", new BigDecimal(30), "large", new BigDecimal(70)), true);
    private static final Task ONE = new Task(new Slot(1, 2), "one", Map.of("main", new BigDecimal(100)), true);

    private final List<Result> results = new ArrayList<>();
    private final List<Sheet.Adjustment> adjustments = new ArrayList<>();

    private static Instant at(double minute) {
        return Instant.EPOCH.plusSeconds(Math.round(60 * minute));
    }

    private static Rules rules(Scoring scoring, Instant frozenFrom) {
        Period period = new Period(at(0), at(300), null, ZoneOffset.UTC, scoring == Scoring.ICPC);
        return new Rules(scoring, List.of(new Round(1, "c", scoring, period, 20, frozenFrom, List.of(TWO, ONE))));
    }

    private RulesTest send(double minute, String part, String verdict, int score) {
        Result.Place place = new Result.Place((part.equals("main") ? ONE : TWO).slot(), part);
        results.add(new Result(
                results.size(),
                1,
                place,
                at(minute),
                verdict == null ? null : new Result.Mark(verdict, new BigDecimal(score)),
                0));
        return this;
    }

    private Sheet counted(Rules rules) {
        return rules.counted(new Sheet(Result.merge(List.of(), results), Terms.NONE, adjustments));
    }

    private Tally tally(Scoring scoring) {
        Rules rules = rules(scoring, null);
        return rules.tally(counted(rules));
    }

    private static List<Integer> ranks(Scoring scoring, Tally... tallies) {
        List<Merit> given = Stream.of(tallies).map(scoring::merit).toList();
        List<Ranking.Placed<Integer>> placed = new Ranking<Integer>(
                        Comparator.comparing(given::get, Merit::compareRank),
                        Comparator.<Integer, Merit>comparing(given::get, Merit::compareWithinRank)
                                .thenComparing(index -> index),
                        IntStream.range(0, tallies.length).boxed().toList())
                .slice(0, tallies.length);
        return placed.stream().flatMap(one -> Stream.of(one.row(), one.rank())).toList();
    }

    @Nested
    class Points {
        @Test
        void theBestOnEachPartCountsAndAProblemIsSolvedWhenAllItsPartsAre() {
            Tally tally = send(1, "small", "AC", 30)
                    .send(2, "large", "WA", 20)
                    .send(3, "large", "WA", 10)
                    .send(4, "main", "AC", 100)
                    .send(5, "small", "AC", 30)
                    .tally(Scoring.POINTS);
            assertThat(tally.score()).isEqualByComparingTo("150");
            assertThat(tally.solved()).isEqualTo(1);
            assertThat(tally.cells())
                    .extracting(cell -> cell.task().slug() + " " + cell.score() + " " + cell.submissions())
                    .containsExactly("two 50 4", "one 100 1");
        }

        @Test
        void equalScoresShareARankAndAreListedByWhoGotThereFirst() {
            Tally slow = new RulesTest()
                    .send(1, "small", "AC", 30)
                    .send(9, "large", "AC", 70)
                    .tally(Scoring.POINTS);
            Tally quickThenWrong = new RulesTest()
                    .send(5, "main", "AC", 100)
                    .send(20, "small", "WA", 0)
                    .tally(Scoring.POINTS);
            Tally less = new RulesTest().send(0, "small", "AC", 30).tally(Scoring.POINTS);
            assertThat(ranks(Scoring.POINTS, slow, quickThenWrong, less)).containsExactly(1, 1, 0, 1, 2, 3);
        }

        @Test
        void pointsFromOtherRevisionsNeverPassTheFullScore() {
            assertThat(send(1, "large", "AC", 170).tally(Scoring.POINTS).score())
                    .isEqualByComparingTo("70");
            assertThat(send(2, "renamed", "AC", 30).tally(Scoring.POINTS).score())
                    .isEqualByComparingTo("100");
            assertThat(send(3, "small", "AC", 30).tally(Scoring.POINTS).score()).isEqualByComparingTo("100");
        }

        @Test
        void aStampInTheDeadlinesMinuteIsInTime() {
            assertThat(send(300.99, "small", "AC", 30)
                            .send(301, "main", "AC", 100)
                            .tally(Scoring.POINTS)
                            .score())
                    .isEqualByComparingTo("30");
        }

        @Test
        void theNewestAdjustmentHoldsAndLeavesNoContestBelowZero() {
            send(1, "small", "AC", 30);
            adjustments.add(new Sheet.Adjustment(1, at(2), new BigDecimal(5)));
            adjustments.add(new Sheet.Adjustment(1, at(3), new BigDecimal(-50)));
            send(4, "main", "AC", 100);
            Rules rules = rules(Scoring.POINTS, null);
            assertThat(rules.history(counted(rules)))
                    .extracting(moment -> moment.score().intValue())
                    .containsExactly(30, 35, 0, 80);
        }
    }

    /** Results on the problem of two parts, judged by a revision that has others. */
    @Nested
    class OtherRevisions {
        private static final long EARLIER = 1;
        private static final long COUNTING = 2;
        private static final long LATER = 3;

        private final Map<Long, PartMapping> mappings = new HashMap<>();

        private static PartList parts(long revision, String list) {
            return new PartList(
                    revision,
                    Stream.of(list.split(", "))
                            .map(part -> part.split(" "))
                            .map(part -> new PartList.Part(part[0], new BigDecimal(part[1]), null))
                            .toList());
        }

        private void revision(long id, String list) {
            mappings.putAll(PartMapping.all(List.of(parts(id, list)), parts(COUNTING, "small 30, large 70")));
        }

        private void judged(long revision, String part, String verdict, int score) {
            Result.Mark mark = new Result.Mark(verdict, new BigDecimal(score), Map.of(), revision);
            results.add(new Result(results.size(), 1, new Result.Place(TWO.slot(), part), at(0), mark, 0));
        }

        private String standing(Scoring scoring) {
            Task task = new Task(TWO.slot(), TWO.slug(), TWO.parts(), true, mappings);
            Rules rules = new Rules(
                    scoring, List.of(rules(scoring, null).rounds().get(0).with(task)));
            Tally tally = rules.tally(counted(rules));
            return tally.score().intValueExact() + " points, " + tally.solved() + " solved, " + tally.penalty();
        }

        @Test
        void aRenamedPartKeepsItsSolveAndItsPenalty() {
            revision(EARLIER, "easy 30, large 70");
            judged(EARLIER, "easy", "WA", 0);
            judged(EARLIER, "easy", "AC", 30);
            judged(COUNTING, "small", "AC", 30);
            assertThat(standing(Scoring.POINTS)).isEqualTo("30 points, 0 solved, 0");
            judged(COUNTING, "large", "AC", 70);
            assertThat(standing(Scoring.ICPC)).isEqualTo("1 points, 1 solved, 20");
        }

        @Test
        void partsThatWereMergedAreNotEarnedTwice() {
            revision(EARLIER, "small 30, odd 35, even 35");
            judged(EARLIER, "odd", "AC", 35);
            judged(COUNTING, "large", "WA", 40);
            assertThat(standing(Scoring.POINTS)).isEqualTo("40 points, 0 solved, 0");
            judged(EARLIER, "even", "AC", 35);
            judged(EARLIER, "small", "AC", 30);
            assertThat(standing(Scoring.POINTS)).isEqualTo("100 points, 1 solved, 0");
        }

        @Test
        void aLaterRevisionGivesItsShareOfThePointsThatTheContestKeeps() {
            revision(LATER, "small 30, large 50, huge 20");
            judged(LATER, "large", "WA", 25);
            judged(LATER, "huge", "AC", 20);
            assertThat(standing(Scoring.POINTS)).isEqualTo("35 points, 0 solved, 0");
        }
    }

    @Nested
    class Icpc {
        @Test
        void onlyRejectionsOnAPartThenUnsolvedCostThePenalty() {
            send(1, "small", "WA", 0)
                    .send(2, "small", "AC", 30)
                    .send(3, "small", "WA", 0)
                    .send(4, "large", "CE", 0)
                    .send(5, "large", null, 0);
            Tally tally = send(6, "large", "TLE", 0)
                    .send(7.9, "large", "AC", 70)
                    .send(8, "large", "WA", 0)
                    .send(9, "main", "WA", 0)
                    .tally(Scoring.ICPC);
            assertThat(tally.score()).isEqualByComparingTo("1");
            assertThat(tally.penalty()).isEqualTo(7 + 2 * 20);
            assertThat(tally.cells().get(0).submissions()).isEqualTo(6);
            assertThat(tally.cells().get(0).pending()).isEqualTo(1);
        }

        @Test
        void equalPenaltiesGoByTheLastSolveInWholeMinutes() {
            Tally early = new RulesTest()
                    .send(1, "main", "WA", 0)
                    .send(10, "main", "AC", 1)
                    .tally(Scoring.ICPC);
            Tally late = new RulesTest().send(30.9, "main", "AC", 1).tally(Scoring.ICPC);
            Tally sameMinute = new RulesTest().send(30.1, "main", "AC", 1).tally(Scoring.ICPC);
            assertThat(ranks(Scoring.ICPC, late, sameMinute, early)).containsExactly(2, 1, 0, 2, 1, 2);
        }

        @Test
        void fromTheFreezeOnEverySubmissionIsPendingEvenAfterAFrozenSolve() {
            send(9, "main", "WA", 0).send(10, "main", "AC", 1).send(11, "main", "CE", 0);
            Rules frozen = rules(Scoring.ICPC, at(10));
            Tally tally = frozen.tally(counted(frozen));
            assertThat(tally.solved()).isZero();
            assertThat(tally.cells())
                    .extracting(cell -> cell.submissions() + "+" + cell.pending())
                    .containsExactly("1+2");
        }
    }
}
