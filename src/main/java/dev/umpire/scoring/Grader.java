package dev.umpire.scoring;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Grades students under one set of rules, and takes over each earlier grade that a change of rules has not touched. One
 * thread at a time may use it.
 */
public final class Grader {
    /**
     * A student's grades, with all that they were computed from.
     *
     * @param slipDays the days spent in each contest
     * @param entries in the order of the rounds
     */
    public record Grades(Rules rules, Sheet sheet, Map<Long, Integer> slipDays, List<Weights.Entry> entries) {}

    private static final Rules NO_RULES = new Rules(Scoring.POINTS, List.of());

    private final Rules rules;

    /** For each earlier set of rules, where it has each unchanged round, by contest. */
    private final IdentityHashMap<Rules, Map<Long, Integer>> unchanged = new IdentityHashMap<>();

    private final IdentityHashMap<Rules, Boolean> alike = new IdentityHashMap<>();

    public Grader(Rules rules) {
        this.rules = rules;
    }

    /** Grades a sheet that has not been counted yet. */
    public Grades grade(Sheet sheet) {
        return score(new Grades(NO_RULES, sheet, Map.of(), List.of()));
    }

    public Grades regrade(Grades earlier) {
        return alike.computeIfAbsent(earlier.rules(), rules::gradesLike)
                ? new Grades(rules, earlier.sheet(), earlier.slipDays(), earlier.entries())
                : score(earlier);
    }

    private Grades score(Grades earlier) {
        Sheet sheet = earlier.sheet();
        Map<Long, Integer> spent = rules.slipDaysSpentBy(sheet);
        Map<Long, Integer> places = unchanged.computeIfAbsent(earlier.rules(), this::unchangedSince);
        Map<Long, Weights.Entry> kept = new HashMap<>(2 * places.size());
        places.forEach((contest, place) -> {
            if (Objects.equals(spent.get(contest), earlier.slipDays().get(contest))) {
                kept.put(contest, earlier.entries().get(place));
            }
        });
        List<Result> touched = sheet.results().stream()
                .filter(result -> !kept.containsKey(result.place().slot().contest()))
                .toList();
        Sheet counted = rules.counted(new Sheet(touched, sheet.terms(), sheet.adjustments()), spent);
        SheetScorer scorer = new SheetScorer(rules, counted).addAll();
        List<Weights.Entry> entries = new ArrayList<>(rules.rounds().size());
        for (Round round : rules.rounds()) {
            Weights.Entry known = kept.get(round.contest());
            entries.add(known == null ? rules.entry(entries.size(), counted, scorer.gradeIn(round)) : known);
        }
        return new Grades(rules, sheet, Map.copyOf(spent), entries);
    }

    private Map<Long, Integer> unchangedSince(Rules earlier) {
        List<Round> rounds = earlier.rounds();
        return IntStream.range(0, rounds.size())
                .filter(place ->
                        earlier.ranking() == rules.ranking() && rules.rounds().contains(rounds.get(place)))
                .boxed()
                .collect(Collectors.toMap(place -> rounds.get(place).contest(), place -> place));
    }
}
