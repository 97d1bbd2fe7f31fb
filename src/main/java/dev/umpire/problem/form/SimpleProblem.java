package dev.umpire.problem.form;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.umpire.platform.Refusal;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/**
 * All that a simple problem needs, as an instructor types it. It is also stored as JSON, so only ever add to it.
 *
 * @param statement Markdown
 * @param sampleInput null or blank, like its answer, for no sample
 * @param tolerance for numbers in the output, such as 1e-6; null or blank to compare them as text
 * @param drillArguments what the generator is given after the seed to make a drill; null or blank for no drills
 */
public record SimpleProblem(
        @Nullable String title,
        @Nullable String statement,
        @Nullable Code generator,
        @Nullable Code reference,
        @Nullable List<@Nullable SimplePart> parts,
        @Nullable String sampleInput,
        @Nullable String sampleAnswer,
        @Nullable String tolerance,
        @Nullable String drillArguments,
        @Nullable List<@Nullable Wrong> wrongSolutions) {
    /** A program of one file; the language is a {@link Language#code()}. */
    public record Code(@Nullable String language, @Nullable String source) {}

    /** A wrong solution, and what to tell a student whose output is the same. */
    public record Wrong(@Nullable Code program, @Nullable String hint) {}

    /**
     * A part. Its last two fields have the same meaning as in {@code umpire.yaml}.
     *
     * @param arguments what the generator is given after the seed, split at spaces
     */
    public record SimplePart(
            @Nullable String name,
            @Nullable BigDecimal points,
            @Nullable String arguments,
            @Nullable String window,
            @Nullable Integer submissions) {}

    private static final ObjectMapper JSON = new ObjectMapper();

    public static Refusal absent(String slug, int revision) {
        return Refusal.notFound(
                "Revision " + revision + " of " + slug + " was not made from a form. Download its package instead.");
    }

    public static SimpleProblem read(String text) {
        return Uncheck.get(() -> JSON.readValue(text, SimpleProblem.class));
    }

    public String write() throws IOException {
        return JSON.writeValueAsString(this);
    }
}
