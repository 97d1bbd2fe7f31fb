package dev.umpire.problem.form;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.umpire.platform.Refusal;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * All that a simple problem needs, as an instructor types it. It is also stored as JSON, so only ever add to it.
 *
 * @param statement Markdown
 * @param sampleInput null or blank, like its answer, for no sample
 * @param tolerance for numbers in the output, such as 1e-6; null or blank to compare them as text
 * @param drillArguments what the generator is given after the seed to make a drill; null or blank for no drills
 * @param input the description's layout; null or blank when only the generator makes inputs
 * @param where the description's rules, a line each
 * @param checker the names of checkers, as in {@code umpire.yaml}; null or blank for none
 * @param editorial Markdown; null or blank for none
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
        @Nullable List<@Nullable Wrong> wrongSolutions,
        @Nullable String input,
        @Nullable List<@Nullable String> where,
        @Nullable String checker,
        @Nullable Code checkerProgram,
        @Nullable List<@Nullable String> tags,
        @Nullable String difficulty,
        @Nullable String editorial,
        @Nullable List<@Nullable Image> images) {
    /** A program of one file; the language is a {@link Language#code()}. */
    public record Code(@Nullable String language, @Nullable String source) {}

    /** A wrong solution, and what to tell a student whose output is the same. */
    public record Wrong(@Nullable Code program, @Nullable String hint) {}

    /**
     * A part. Its last three fields have the same meaning as in {@code umpire.yaml}.
     *
     * @param arguments what the generator is given after the seed, split at spaces
     */
    public record SimplePart(
            @Nullable String name,
            @Nullable BigDecimal points,
            @Nullable String arguments,
            @Nullable String window,
            @Nullable Integer submissions,
            @Nullable List<@Nullable String> where) {}

    /** An image that the statement or the editorial shows by its name. The content is in Base64. */
    public record Image(@Nullable String name, @Nullable String content) {}

    private static final ObjectMapper JSON = new ObjectMapper();

    /** The items of a list that may be absent, without its nulls. */
    public static <T> List<T> itemsOf(@Nullable List<@Nullable T> list) {
        List<T> items = new ArrayList<>();
        Stream.ofNullable(list)
                .flatMap(List::stream)
                .flatMap(Stream::ofNullable)
                .forEach(items::add);
        return items;
    }

    /** The text that a list of lines stands for. */
    public static String textOf(@Nullable List<@Nullable String> lines) {
        return String.join("\n", itemsOf(lines));
    }

    /** Whether a program that may be left out is there. */
    public static boolean isGiven(@Nullable Code code) {
        return code != null && StringUtils.isNotBlank(code.source());
    }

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
