package dev.umpire.problem;

import dev.umpire.problemformat.Sample;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A problem as anybody may see it.
 *
 * @param statement Markdown, with formulas between dollar signs
 * @param outputLimit in bytes
 */
public record ProblemView(
        String slug,
        String title,
        String statement,
        List<String> modes,
        List<PartView> parts,
        List<Sample> samples,
        int revision,
        long outputLimit) {

    /**
     * A part as anybody may see it.
     *
     * @param submissions tries per input
     * @param windowSeconds the time to answer an input, or null for no limit
     */
    public record PartView(
            String name,
            BigDecimal points,
            int submissions,
            @Nullable Long windowSeconds) {
        static PartView of(PartOutline part) {
            Duration window = part.window();
            return new PartView(part.name(), part.points(), part.tries(), window == null ? null : window.toSeconds());
        }
    }

    static ProblemView of(Outline outline) {
        return new ProblemView(
                outline.slug(),
                outline.title(),
                outline.statement(),
                List.of("output"),
                outline.parts().stream().map(PartView::of).toList(),
                outline.samples(),
                outline.revision(),
                outline.outputLimit());
    }
}
