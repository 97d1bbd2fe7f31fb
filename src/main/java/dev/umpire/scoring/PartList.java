package dev.umpire.scoring;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The parts of one revision of a problem, in their order.
 *
 * @param revision the revision's id, which is higher for a later revision
 */
public record PartList(long revision, List<Part> parts) {
    /**
     * A part with its points.
     *
     * @param source what its inputs are generated from, which identifies the part after a rename; null if unknown
     */
    public record Part(
            String name, BigDecimal points, @Nullable String source) {}

    static BigDecimal sum(List<Part> parts) {
        return parts.stream().map(Part::points).reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    /** Tells whether both lists have the same names with the same points. */
    boolean scoresAs(PartList other) {
        return pointsByName().equals(other.pointsByName());
    }

    Map<String, BigDecimal> pointsByName() {
        return parts.stream().collect(Collectors.toMap(Part::name, Part::points));
    }

    /** Returns the parts whose names are not in the other list. */
    List<Part> missingFrom(PartList other) {
        return parts.stream()
                .filter(part -> other.parts.stream().noneMatch(known -> known.name.equals(part.name)))
                .toList();
    }
}
