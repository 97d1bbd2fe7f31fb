package dev.umpire.problemformat;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** DOMjudge's way to claim verdicts: a list after {@code @EXPECTED_RESULTS@:} in a solution's source. */
final class ExpectedResultsTag {
    private static final Pattern TAG = Pattern.compile("@EXPECTED_RESULTS@:([\\w ,\\t-]*)");

    private ExpectedResultsTag() {}

    /** Empty when the solution has no tag. A verdict that we do not know, such as "check manually", allows all. */
    static Set<Expectation.Result> of(Path solution) throws IOException {
        Set<Expectation.Result> results = EnumSet.noneOf(Expectation.Result.class);
        try (Stream<Path> all = Files.walk(solution)) {
            for (Path file : all.filter(Files::isRegularFile).toList()) {
                Matcher tag = TAG.matcher(
                        Files.size(file) > PackageFiles.TEXT_LIMIT ? "" : Files.readString(file, ISO_8859_1));
                if (tag.find()) {
                    for (String word : StringUtils.split(tag.group(1), ", \t")) {
                        results.addAll(meaning(word.toUpperCase(Locale.ROOT).replace('-', '_')));
                    }
                }
            }
        }
        return Set.copyOf(results);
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
