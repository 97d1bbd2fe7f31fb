package dev.umpire.cli.solve;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the commands need of a problem. The fields are those of the API. */
record ProblemSummary(
        String slug,
        String title,
        List<String> modes,
        List<Part> parts,
        long outputLimit,
        @Nullable List<String> tags,
        @Nullable String difficulty) {
    record Part(
            String name,
            BigDecimal points,
            int submissions,
            @Nullable Long windowSeconds) {}

    boolean isGame() {
        return modes.contains("play");
    }

    /** Returns empty if a later revision has dropped the part. */
    Optional<Part> part(String name) {
        return parts.stream().filter(part -> part.name().equals(name)).findFirst();
    }

    /** Finds the first unsolved part after the named one. */
    Optional<Part> partAfter(String name, List<String> solved) {
        boolean passed = false;
        for (Part part : parts) {
            if (passed && !solved.contains(part.name())) {
                return Optional.of(part);
            }
            passed |= part.name().equals(name);
        }
        return Optional.empty();
    }
}
