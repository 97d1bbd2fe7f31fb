package dev.umpire.scoring;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The parts of one revision of a problem, in their order.
 *
 * @param revision its id, which is higher for a later one
 */
public record PartList(long revision, List<Part> parts) {
    /**
     * One part.
     *
     * @param source what its inputs are made from, by which it is known under another name; null when that is unknown
     */
    public record Part(
            String name, BigDecimal points, @Nullable String source) {}

    static BigDecimal sum(List<Part> parts) {
        return parts.stream().map(Part::points).reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    /** Whether the other has the same names with the same points. */
    public boolean scoresAs(PartList other) {
        return pointsByName().equals(other.pointsByName());
    }

    Map<String, BigDecimal> pointsByName() {
        return parts.stream().collect(Collectors.toMap(Part::name, Part::points));
    }

    /** Those whose names the other lacks. */
    List<Part> missingFrom(PartList other) {
        return parts.stream()
                .filter(part -> other.parts.stream().noneMatch(known -> known.name.equals(part.name)))
                .toList();
    }
}
