package dev.umpire.scoring;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonValue;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How a course's grades add up to a total.
 *
 * <p>An assignment adds its weight times the share of its full score that was earned. Without a weight it adds its
 * score. A category first drops its lowest assignments. If it has a weight, the others together are scaled to that.
 *
 * @param assignments by contest id
 */
public record Weights(List<Category> categories, Map<Long, Assignment> assignments) {

    /** A group of assignments. Its weight is null when they count just as they would outside it. */
    public record Category(String name, @Nullable BigDecimal weight, int dropLowest) {}

    /**
     * One assignment's place in the total.
     *
     * @param begun the latest of its students' starts that has come, or {@link Instant#MIN} before the first
     */
    public record Assignment(
            @Nullable BigDecimal weight, @Nullable String category, Instant begun) {}

    /** What a grade is to the total. */
    public enum GradeStatus {
        COUNTS,
        DROPPED,
        EXCUSED,
        WITHHELD,
        UPCOMING;

        @JsonValue
        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /**
     * A grade. Its status is {@code COUNTS}, {@code EXCUSED} or {@code WITHHELD}.
     *
     * @param start the student's own; until it has come, the grade counts only if it has points
     */
    public record Entry(long contest, Instant start, BigDecimal score, BigDecimal fullScore, GradeStatus status) {}

    /**
     * What one category adds to the total.
     *
     * @param category null for the assignments outside all categories
     * @param earned the sum over its assignments that count, and {@code possible} the sum of their weights
     * @param points what it adds to the total, of at most {@code outOf}
     */
    public record Subtotal(
            @Nullable Category category, BigDecimal earned, BigDecimal possible, BigDecimal points, BigDecimal outOf) {}

    /**
     * A total, and how it came about.
     *
     * @param statuses in the order of the entries
     * @param subtotals only those in which something counts
     */
    public record Total(BigDecimal points, BigDecimal outOf, List<GradeStatus> statuses, List<Subtotal> subtotals) {

        /** Null while nothing counts. */
        public @Nullable BigDecimal percent() {
            return outOf.signum() == 0 ? null : points.movePointRight(2).divide(outOf, 2, RoundingMode.HALF_UP);
        }
    }

    /** A grade that counts unless it is dropped, with what it would add and the most that it could. */
    private record Line(int index, Entry entry, BigDecimal earned, BigDecimal possible) {

        /** The lower share comes first. Among equal ones, dropping the heavier helps more. */
        int compareShare(Line other) {
            int order = entry.score()
                    .multiply(other.entry.fullScore())
                    .compareTo(other.entry.score().multiply(entry.fullScore()));
            return order == 0 ? other.possible.compareTo(possible) : order;
        }
    }

    /** Enough that only the last rounding, to two decimals, can show. */
    private static final int DECIMALS = 10;

    /** Whether the total is the plain sum of the scores, for somebody who is excused from nothing. */
    public boolean isPlainSum() {
        return categories.isEmpty() && assignments.values().stream().allMatch(one -> one.weight() == null);
    }

    public Total total(List<Entry> entries) {
        GradeStatus[] statuses = new GradeStatus[entries.size()];
        Map<String, List<Line>> groups = new HashMap<>();
        for (int i = 0; i < statuses.length; i++) {
            Entry entry = entries.get(i);
            Assignment assignment = requireNonNull(assignments.get(entry.contest()));
            boolean upcoming =
                    entry.start().isAfter(assignment.begun()) && entry.score().signum() == 0;
            statuses[i] = upcoming && entry.status() != GradeStatus.EXCUSED ? GradeStatus.UPCOMING : entry.status();
            if (statuses[i] == GradeStatus.COUNTS) {
                groups.computeIfAbsent(requireNonNullElse(assignment.category(), ""), name -> new ArrayList<>())
                        .add(line(i, entry, assignment.weight()));
            }
        }
        List<Subtotal> subtotals = new ArrayList<>();
        for (Category category : categories) {
            List<Line> lines = groups.get(category.name());
            if (lines != null) {
                lowest(lines, category.dropLowest()).forEach(line -> statuses[line.index()] = GradeStatus.DROPPED);
                lines.removeIf(line -> statuses[line.index()] == GradeStatus.DROPPED);
                subtotals.add(subtotal(category, lines));
            }
        }
        Optional.ofNullable(groups.get("")).ifPresent(lines -> subtotals.add(subtotal(null, lines)));
        BigDecimal points = BigDecimal.ZERO;
        BigDecimal outOf = BigDecimal.ZERO;
        for (Subtotal subtotal : subtotals) {
            points = points.add(subtotal.points());
            outOf = outOf.add(subtotal.outOf());
        }
        return new Total(points, outOf, List.of(statuses), subtotals);
    }

    /** An assignment without a full score has no share to weigh, so any points in it are extra credit. */
    private static Line line(int index, Entry entry, @Nullable BigDecimal weight) {
        return weight == null || entry.fullScore().signum() == 0
                ? new Line(index, entry, entry.score(), entry.fullScore())
                : new Line(
                        index,
                        entry,
                        entry.score().multiply(weight).divide(entry.fullScore(), DECIMALS, RoundingMode.HALF_UP),
                        weight);
    }

    /** One assignment always stays. One that is worth nothing is never dropped in place of another. */
    private static List<Line> lowest(List<Line> lines, int count) {
        if (count == 0) {
            return List.of();
        }
        List<Line> graded = new ArrayList<>(lines);
        graded.removeIf(line -> line.possible().signum() == 0);
        graded.sort(Line::compareShare);
        return graded.subList(0, Math.max(0, Math.min(count, graded.size() - 1)));
    }

    private static Subtotal subtotal(@Nullable Category category, List<Line> lines) {
        BigDecimal earned = BigDecimal.ZERO;
        BigDecimal possible = BigDecimal.ZERO;
        for (Line line : lines) {
            earned = earned.add(line.earned());
            possible = possible.add(line.possible());
        }
        BigDecimal weight = category == null ? null : category.weight();
        BigDecimal rounded = earned.scale() > 2 ? earned.setScale(2, RoundingMode.HALF_UP) : earned;
        return weight == null || possible.signum() == 0
                ? new Subtotal(category, rounded, possible, rounded, possible)
                : new Subtotal(
                        category,
                        rounded,
                        possible,
                        earned.multiply(weight).divide(possible, 2, RoundingMode.HALF_UP),
                        weight);
    }
}
