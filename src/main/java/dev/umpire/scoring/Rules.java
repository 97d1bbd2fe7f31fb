package dev.umpire.scoring;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a board counts, and how it ranks. Under a ranking by points, an ICPC round gives one for each problem solved. */
public final class Rules {
    /** A participant's totals just after they changed. */
    public record Moment(Instant at, BigDecimal score, int solved, long penalty) {}

    private final Scoring ranking;
    private final List<Round> rounds;
    private final Map<Long, Round> byContest = new HashMap<>();
    private final Map<Slot, Task> tasks = new HashMap<>();

    public Rules(Scoring ranking, List<Round> rounds) {
        this.ranking = ranking;
        this.rounds = List.copyOf(rounds);
        for (Round round : rounds) {
            byContest.put(round.contest(), round);
            round.tasks().forEach(task -> tasks.put(task.slot(), task));
        }
    }

    /** Returns the rules for one contest's grade, which ignore any freeze. */
    public static Rules ofGrade(Round round) {
        return new Rules(Scoring.POINTS, List.of(round.unfrozen()));
    }

    public Scoring ranking() {
        return ranking;
    }

    public List<Round> rounds() {
        return rounds;
    }

    public boolean covers(long contest) {
        return byContest.containsKey(contest);
    }

    Round round(long contest) {
        return requireNonNull(byContest.get(contest));
    }

    /** Returns the task of a slot, which must be one that these rules count. */
    public Task task(Slot slot) {
        return requireNonNull(tasks.get(slot));
    }

    /** Drops what these rules do not count, and makes frozen results pending. The other methods take such a sheet. */
    public Sheet counted(Sheet sheet) {
        List<Result> results = new ArrayList<>();
        for (Result result : sheet.results()) {
            Slot slot = result.place().slot();
            if (tasks.containsKey(slot)) {
                Round round = round(slot.contest());
                if (!result.at().isAfter(sheet.periodIn(round).closesAt())) {
                    results.add(round.isFrozenAt(result.at()) ? result.withheld() : result);
                }
            }
        }
        List<Sheet.Adjustment> adjustments = sheet.adjustments().stream()
                .filter(adjustment -> ranking == Scoring.POINTS
                        && covers(adjustment.contest())
                        && !round(adjustment.contest()).isFrozenAt(adjustment.at()))
                .toList();
        Sheet counted = new Sheet(List.copyOf(results), sheet.deadlines(), adjustments);
        return counted.equals(sheet) ? sheet : counted;
    }

    public Tally tally(Sheet counted) {
        return addUp(counted).tally();
    }

    /** Returns the score in each round. */
    public List<BigDecimal> grades(Sheet counted) {
        return rounds.stream().map(addUp(counted)::gradeIn).toList();
    }

    private SheetScorer addUp(Sheet counted) {
        SheetScorer scorer = new SheetScorer(this, counted);
        counted.results().forEach(scorer::add);
        counted.adjustments().forEach(scorer::adjust);
        return scorer;
    }

    /** Returns the effect of each result, in the order of receipt. */
    public List<Step> steps(Sheet counted) {
        SheetScorer scorer = new SheetScorer(this, counted);
        List<Step> steps = new ArrayList<>();
        counted.results().forEach(result -> steps.add(scorer.add(result)));
        return steps;
    }

    /** Returns the totals after each change of the score, oldest first. */
    public List<Moment> history(Sheet counted) {
        SheetScorer scorer = new SheetScorer(this, counted);
        Deque<Result> results = new ArrayDeque<>(counted.results());
        Deque<Sheet.Adjustment> adjustments = new ArrayDeque<>(counted.adjustments());
        List<Moment> moments = new ArrayList<>();
        Tally before = scorer.tally();
        while (!results.isEmpty() || !adjustments.isEmpty()) {
            Instant at;
            if (adjustments.isEmpty()
                    || (!results.isEmpty()
                            && !results.element()
                                    .at()
                                    .isAfter(adjustments.element().at()))) {
                at = scorer.add(results.remove()).result().at();
            } else {
                at = adjustments.element().at();
                scorer.adjust(adjustments.remove());
            }
            Tally after = scorer.tally();
            if (after.score().compareTo(before.score()) != 0) {
                moments.add(new Moment(at, after.score(), after.solved(), after.penalty()));
            }
            before = after;
        }
        return moments;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Rules rules && ranking == rules.ranking && rounds.equals(rules.rounds);
    }

    @Override
    public int hashCode() {
        return Objects.hash(ranking, rounds);
    }
}
