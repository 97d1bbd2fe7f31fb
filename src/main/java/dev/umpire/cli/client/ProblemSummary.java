package dev.umpire.cli.client;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the commands need of a problem. The fields are those of the API. */
public record ProblemSummary(String slug, String title, List<String> modes, List<Part> parts, long outputLimit) {
    public record Part(
            String name,
            BigDecimal points,
            int submissions,
            @Nullable Long windowSeconds) {}

    public boolean isGame() {
        return modes.contains("play");
    }

    /** Empty when a later revision has dropped it. */
    public Optional<Part> part(String name) {
        return parts.stream().filter(part -> part.name().equals(name)).findFirst();
    }

    /** The first after that part which is not among those solved. */
    public Optional<Part> partAfter(String name, List<String> solved) {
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
