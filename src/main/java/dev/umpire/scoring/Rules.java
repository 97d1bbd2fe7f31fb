package dev.umpire.scoring;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What a board counts, and how it ranks. Under a ranking by points, an ICPC round gives one for each problem solved. */
public final class Rules {
    /** A participant's totals just after they changed. */
    public record Moment(Instant at, BigDecimal score, int solved, long penalty) {}

    private final Scoring ranking;
    private final List<Round> rounds;
    private final SlipDays slipDays;
    private final @Nullable Weights weights;
    private final Map<Long, Round> byContest = new HashMap<>();
    private final Map<Slot, Task> tasks = new HashMap<>();
    private final List<BigDecimal> fullScores;
    private final Set<Long> needed = new LinkedHashSet<>();

    public Rules(Scoring ranking, List<Round> rounds) {
        this(ranking, rounds, SlipDays.NONE, null);
    }

    /** The weights are null unless the rounds are to add up to a course's total. */
    public Rules(Scoring ranking, List<Round> rounds, SlipDays slipDays, @Nullable Weights weights) {
        this.ranking = ranking;
        this.rounds = List.copyOf(rounds);
        boolean spendsAny = rounds.stream().anyMatch(round -> round.period().chargesLateness());
        this.slipDays = spendsAny ? slipDays : new SlipDays(slipDays.budget(), List.of());
        this.weights = weights;
        this.fullScores = rounds.stream().map(Round::fullScore).toList();
        for (Round round : rounds) {
            byContest.put(round.contest(), round);
            needed.add(round.contest());
            round.tasks().forEach(task -> tasks.put(task.slot(), task));
        }
        this.slipDays.rounds().forEach(round -> needed.add(round.contest()));
    }

    /** Returns the rules by which every verdict counts. */
    public Rules forStaff() {
        return map(Round::forStaff);
    }

    /** Returns the rules by which students see their own results. */
    public Rules forSender() {
        return map(Round::forSender);
    }

    /** Returns the rules in which the given task replaces the task with the same slot. */
    public Rules with(Task task) {
        return map(round -> round.with(task));
    }

    private Rules map(UnaryOperator<Round> change) {
        return new Rules(ranking, rounds.stream().map(change).toList(), slipDays.map(change), weights);
    }

    /** Returns the rules for the grade in one of the rounds. */
    public Rules ofGrade(long contest) {
        return new Rules(Scoring.POINTS, List.of(round(contest)), slipDays, null);
    }

    /** Returns the rules that count only some of the rounds. Slip days are still spent in all. */
    public Rules only(Predicate<Round> wanted) {
        return new Rules(ranking, rounds.stream().filter(wanted).toList(), slipDays, weights);
    }

    public Scoring ranking() {
        return ranking;
    }

    public List<Round> rounds() {
        return rounds;
    }

    /** The contests whose results a sheet must have: the rounds', and then any others that spend slip days. */
    public Set<Long> neededContests() {
        return Collections.unmodifiableSet(needed);
    }

    /** Only a course's rules have weights. */
    public Weights weights() {
        return requireNonNull(weights);
    }

    int taskCount() {
        return tasks.size();
    }

    Round round(long contest) {
        return requireNonNull(byContest.get(contest));
    }

    /** Returns the task of a slot, which must be one that these rules count. */
    public Task task(Slot slot) {
        return requireNonNull(tasks.get(slot));
    }

    /**
     * Drops what these rules do not count, makes hidden results pending, and spends slip days. The other methods take
     * such a sheet.
     */
    public Sheet counted(Sheet sheet) {
        return counted(sheet, slipDaysSpentBy(sheet));
    }

    Map<Long, Integer> slipDaysSpentBy(Sheet sheet) {
        return slipDays.spentBy(sheet);
    }

    Sheet counted(Sheet sheet, Map<Long, Integer> spent) {
        List<Result> results = new ArrayList<>(sheet.results().size());
        Round round = null;
        Instant closesAt = Instant.MAX;
        for (Result result : sheet.results()) {
            Slot slot = result.place().slot();
            if (tasks.containsKey(slot)) {
                if (round == null || round.contest() != slot.contest()) {
                    round = round(slot.contest());
                    closesAt = sheet.periodIn(round).closesAt();
                }
                if (!result.at().isAfter(closesAt)) {
                    results.add(round.hides(result.at()) ? result.withheld() : result);
                }
            }
        }
        List<Sheet.Adjustment> adjustments = sheet.adjustments().stream()
                .filter(adjustment -> ranking == Scoring.POINTS
                        && byContest.containsKey(adjustment.contest())
                        && !round(adjustment.contest()).hidesGradeFrom(adjustment.at()))
                .toList();
        Sheet counted = new Sheet(List.copyOf(results), sheet.terms(), adjustments, spent);
        return counted.equals(sheet) ? sheet : counted;
    }

    public Tally tally(Sheet counted) {
        return addUp(counted).tally();
    }

    /** Returns the score in each round. */
    public List<BigDecimal> grades(Sheet counted) {
        return rounds.stream().map(addUp(counted)::gradeIn).toList();
    }

    /** Gives each of a student's {@link #grades} the status that it has before any is dropped. */
    public List<Weights.Entry> entries(Sheet counted, List<BigDecimal> grades) {
        List<Weights.Entry> entries = new ArrayList<>(rounds.size());
        for (int i = 0; i < rounds.size(); i++) {
            entries.add(entry(i, counted, grades.get(i)));
        }
        return entries;
    }

    Weights.Entry entry(int place, Sheet counted, BigDecimal grade) {
        Round round = rounds.get(place);
        Weights.GradeStatus status = counted.terms().in(round.contest()).excused()
                ? Weights.GradeStatus.EXCUSED
                : isWithheld(round, counted) ? Weights.GradeStatus.WITHHELD : Weights.GradeStatus.COUNTS;
        Instant start = round.schedule().granted(counted.terms()).start();
        return new Weights.Entry(round.contest(), start, grade, fullScores.get(place), status);
    }

    /** Whether the student's grade in the round waits for a release. */
    public static boolean isWithheld(Round round, Sheet counted) {
        return round.withheldAfter() != null
                && (round.hasReleasedNothing()
                        || counted.results().stream()
                                .anyMatch(result -> result.place().slot().contest() == round.contest()
                                        && round.withholds(result.at())));
    }

    BigDecimal sumOf(Sheet counted, List<BigDecimal> grades) {
        return weights == null
                ? grades.stream().reduce(BigDecimal.ZERO, BigDecimal::add)
                : weights.total(entries(counted, grades)).points();
    }

    private SheetScorer addUp(Sheet counted) {
        return new SheetScorer(this, counted).addAll();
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

    /** Whether these rules give the same grades as the others. Their weights may differ. */
    public boolean gradesLike(Rules other) {
        return ranking == other.ranking && rounds.equals(other.rounds) && slipDays.equals(other.slipDays);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Rules rules && gradesLike(rules) && Objects.equals(weights, rules.weights);
    }

    @Override
    public int hashCode() {
        return Objects.hash(ranking, rounds, slipDays, weights);
    }
}
