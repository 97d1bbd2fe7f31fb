package dev.umpire.scoring;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Points scoring: the best submission per part counts. Equal scores share a rank, listed by who got there first. */
public final class PointsRanking {
    private record Total(String username, BigDecimal score, Instant reachedAt, List<Standing.Cell> cells) {}

    private static final Comparator<Total> ORDER = Comparator.comparing(Total::score)
            .reversed()
            .thenComparing(Total::reachedAt)
            .thenComparing(Total::username, String.CASE_INSENSITIVE_ORDER);

    private PointsRanking() {}

    /** Ranks everybody in {@code results}. {@code parts} gives, per problem, the parts that solving it takes. */
    public static List<Standing> rank(Collection<PartResult> results, Map<String, Set<String>> parts) {
        List<Total> totals = results.stream().collect(groupingBy(PartResult::username)).entrySet().stream()
                .map(student -> total(student.getKey(), student.getValue(), parts))
                .sorted(ORDER)
                .toList();
        List<Standing> rows = new ArrayList<>();
        int rank = 0;
        for (int i = 0; i < totals.size(); i++) {
            Total total = totals.get(i);
            if (i == 0 || total.score().compareTo(totals.get(i - 1).score()) != 0) {
                rank = i + 1;
            }
            int solved =
                    (int) total.cells().stream().filter(Standing.Cell::solved).count();
            rows.add(new Standing(rank, total.username(), total.score(), solved, 0, total.cells()));
        }
        return List.copyOf(rows);
    }

    private static Total total(String username, List<PartResult> results, Map<String, Set<String>> parts) {
        List<Standing.Cell> cells = new ArrayList<>();
        results.stream()
                .collect(groupingBy(PartResult::problem, TreeMap::new, toList()))
                .forEach((problem, own) -> cells.add(cell(problem, own, parts.getOrDefault(problem, Set.of()))));
        return new Total(username, sum(results), reachedAt(results), List.copyOf(cells));
    }

    /** A later submission that earned nothing does not move a student down the list. */
    private static Instant reachedAt(List<PartResult> results) {
        return results.stream()
                .filter(result -> result.score().signum() > 0)
                .map(PartResult::reachedAt)
                .max(Comparator.naturalOrder())
                .orElseGet(() -> results.stream()
                        .map(PartResult::reachedAt)
                        .min(Comparator.naturalOrder())
                        .orElseThrow());
    }

    private static Standing.Cell cell(String problem, List<PartResult> results, Set<String> parts) {
        Set<String> accepted = results.stream()
                .filter(PartResult::accepted)
                .map(PartResult::part)
                .collect(toSet());
        long submissions = results.stream().mapToLong(PartResult::submissions).sum();
        return new Standing.Cell(problem, sum(results), !parts.isEmpty() && accepted.containsAll(parts), submissions);
    }

    private static BigDecimal sum(List<PartResult> results) {
        return results.stream().map(PartResult::score).reduce(BigDecimal.ZERO, BigDecimal::add);
    }
}
