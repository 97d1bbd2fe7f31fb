package dev.umpire.problemformat.solution;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.umpire.problemformat.Numbers;
import dev.umpire.problemformat.PackageFiles;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * DOMjudge's way to make claims: {@code @EXPECTED_RESULTS@:} and {@code @EXPECTED_SCORE@:} in a solution's source.
 *
 * @param results empty when it claims none. A verdict that we do not know, such as "check manually", allows all.
 * @param score null when it claims none
 */
public record ExpectedResultsTag(
        Set<Expectation.Result> results, @Nullable Double score) {
    private static final Pattern TAG = Pattern.compile("(?i)@EXPECTED_(RESULTS|SCORE)@:([\\w ,.+\\t-]*)");

    public static ExpectedResultsTag of(Path solution) throws IOException {
        Set<Expectation.Result> results = EnumSet.noneOf(Expectation.Result.class);
        Double score = null;
        try (Stream<Path> all = Files.walk(solution)) {
            for (Path file : all.filter(Files::isRegularFile).toList()) {
                Matcher tag = TAG.matcher(
                        Files.size(file) > PackageFiles.TEXT_LIMIT ? "" : Files.readString(file, ISO_8859_1));
                while (tag.find()) {
                    String[] words = StringUtils.split(tag.group(2), ", \t");
                    Optional<BigDecimal> number = Stream.of(words).findFirst().flatMap(Numbers::parse);
                    // Before DOMjudge had scores, the second tag was another name for the first.
                    if (tag.group(1).equalsIgnoreCase("SCORE") && number.isPresent()) {
                        score = number.get().doubleValue();
                    } else {
                        Stream.of(words)
                                .map(word -> StringUtils.stripEnd(word, ".")
                                        .toUpperCase(Locale.ROOT)
                                        .replace('-', '_'))
                                .forEach(word -> results.addAll(meaning(word)));
                    }
                }
            }
        }
        return new ExpectedResultsTag(Set.copyOf(results), score);
    }

    boolean isEmpty() {
        return results.isEmpty() && score == null;
    }

    private static Set<Expectation.Result> meaning(String word) {
        return switch (word) {
            case "CORRECT", "ACCEPTED" -> Set.of(Expectation.Result.AC);
            case "WRONG_ANSWER", "NO_OUTPUT", "OUTPUT_LIMIT" -> Set.of(Expectation.Result.WA);
            case "TIMELIMIT", "TIME_LIMIT_EXCEEDED" -> Set.of(Expectation.Result.TLE);
            case "RUN_ERROR", "RUN_TIME_ERROR" -> Set.of(Expectation.Result.RTE);
            case "COMPILER_ERROR" -> Set.of(Expectation.Result.CE);
            default -> EnumSet.allOf(Expectation.Result.class);
        };
    }
}
