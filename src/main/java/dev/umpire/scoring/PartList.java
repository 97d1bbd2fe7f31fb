package dev.umpire.scoring;

import java.math.BigDecimal;
import java.util.List;

/**
 * The parts of one revision of a problem, in their order.
 *
 * @param revision its id, which is higher for a later one
 */
public record PartList(long revision, List<Part> parts) {
    public record Part(String name, BigDecimal points) {}

    static BigDecimal sum(List<Part> parts) {
        return parts.stream().map(Part::points).reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    /** Those whose names the other lacks. */
    List<Part> missingFrom(PartList other) {
        return parts.stream()
                .filter(part -> other.parts.stream().noneMatch(known -> known.name.equals(part.name)))
                .toList();
    }
}
