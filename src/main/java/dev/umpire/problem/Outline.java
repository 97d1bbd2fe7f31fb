package dev.umpire.problem;

import dev.umpire.platform.Refusal;
import dev.umpire.problemformat.Sample;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** All that is known of a revision without its programs. The limits are in bytes. */
public record Outline(
        long revisionId,
        long problemId,
        String slug,
        int revision,
        String title,
        String statement,
        List<PartOutline> parts,
        List<Sample> samples,
        long outputLimit,
        long codeLimit) {

    public Optional<PartOutline> part(String name) {
        return parts.stream().filter(part -> part.name().equals(name)).findFirst();
    }

    /** The part that a caller asked for; the first if they named none. */
    public PartOutline chosenPart(@Nullable String name) {
        if (name == null || name.isEmpty()) {
            return parts.get(0);
        }
        return part(name)
                .orElseThrow(() -> Refusal.notFound(slug + " has no part " + Refusal.quote(name) + ". Its parts are: "
                        + parts.stream().map(PartOutline::name).collect(Collectors.joining(", ")) + "."));
    }

    public BigDecimal points() {
        return parts.stream().map(PartOutline::points).reduce(BigDecimal.ZERO, BigDecimal::add);
    }
}
