package dev.umpire.problemformat.yaml;

import dev.umpire.problemformat.Finding;
import dev.umpire.problemformat.Format;
import dev.umpire.problemformat.PackageFiles;
import dev.umpire.problemformat.PackageLimits;
import dev.umpire.problemformat.ProblemType;
import dev.umpire.problemformat.Timing;
import dev.umpire.problemformat.Validators;
import dev.umpire.problemformat.checker.CheckerKeys;
import dev.umpire.problemformat.testdata.Dialect;
import dev.umpire.problemformat.testdata.DialectDetector;
import dev.umpire.text.Spelling;
import java.io.IOException;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * What Umpire takes from {@code problem.yaml}, and from the files with which DOMjudge stands in for it.
 *
 * @param names titles by language; under the empty language when there is just one
 * @param validatorFlags for the output validator, before those of any test group; a named checker is among them
 * @param grading where the oldest packages have the keys that later went to the group files
 * @param embargoUntil null when there is no embargo
 */
public record ProblemYaml(
        Format format,
        ProblemType type,
        Map<String, String> names,
        PackageLimits limits,
        Constants constants,
        Validators validators,
        List<String> validatorFlags,
        Yaml grading,
        Yaml keywords,
        @Nullable Instant embargoUntil) {
    private static final String PATH = "problem.yaml";
    private static final List<String> KEYS = List.of(StringUtils.split("problem_format_version type name uuid version"
            + " credits author source source_url license rights_owner embargo_until limits keywords languages"
            + " allow_file_writing constants validation validator_flags grading scoring"));
    private static final Instant FOR_EVER = Instant.parse("9999-01-01T00:00:00Z");
    private static final List<String> TYPES =
            List.of("pass-fail", "scoring", "interactive", "submit-answer", "multi-pass");
    private static final List<String> VALIDATIONS = List.of("default", "custom", "interactive", "score", "multi-pass");

    public static ProblemYaml read(PackageFiles files, boolean asFirstRelease) throws IOException {
        boolean isLeftOut = !files.isFile(PATH) && (files.isFile(DomjudgeFiles.INI) || files.isFile(UmpireYaml.PATH));
        Yaml yaml = isLeftOut ? Yaml.absent() : files.yaml(PATH);
        yaml.allowOnly(KEYS, Finding.Level.WARNING);
        Format format = isLeftOut && !files.isFile(DomjudgeFiles.INI)
                ? Format.CURRENT
                : Format.read(yaml.get("problem_format_version"));
        List<String> validation = choices(yaml.get("validation"), VALIDATIONS);
        CheckerKeys keys = CheckerKeys.read(files);
        ProblemType written = type(yaml, format, validation, keys);
        Validators validators = Validators.read(files, format, validation.contains("custom"), written, keys);
        Constants constants = Constants.read(yaml.get("constants"));
        Yaml grading = asFirstRelease ? Yaml.absent() : yaml.either("grading", "scoring");
        Dialect dialect = asFirstRelease ? Dialect.FIRST_RELEASE : Dialect.STANDARD;
        if (!asFirstRelease && written.scoring() && !validation.contains("score") && !grading.isPresent()) {
            dialect = DialectDetector.detect(
                    files, constants, !validators.output().isEmpty());
        }
        ProblemType type = written.in(dialect);
        DomjudgeFiles domjudge = DomjudgeFiles.read(files, !validators.output().isEmpty());
        Yaml limits = yaml.get("limits");
        return new ProblemYaml(
                format,
                type,
                names(yaml.get("name"), domjudge),
                PackageLimits.read(
                        limits,
                        Timing.read(limits, format, domjudge.timeLimit()),
                        yaml.get("languages"),
                        yaml.get("allow_file_writing")),
                constants,
                validators,
                Stream.concat(keys.flags().stream(), yaml.get("validator_flags").words(List.of()).stream())
                        .toList(),
                grading,
                yaml.get("keywords"),
                embargo(yaml.get("embargo_until")));
    }

    private static @Nullable Instant embargo(Yaml value) {
        if (!value.isPresent()) {
            return null;
        }
        String text = value.scalar().orElse("");
        try {
            Instant until = Instant.parse(text.contains("T") ? text : text + "T00:00:00Z");
            value.report(
                    Finding.Level.WARNING,
                    "asks that this not be public before " + text + ". Until then, publish it only for contests.");
            return until;
        } catch (DateTimeParseException e) {
            value.report(
                    Finding.Level.WARNING,
                    "is not written like 2030-01-31 or 2030-01-31T12:00:00Z, and is taken to last for ever.");
            return FOR_EVER;
        }
    }

    private static ProblemType type(Yaml yaml, Format format, List<String> validation, CheckerKeys keys) {
        Yaml type = yaml.get("type");
        List<String> words = choices(type, TYPES);
        boolean scoring = words.contains("scoring");
        boolean interactive =
                words.contains("interactive") || validation.contains("interactive") || keys.hasInteractor();
        if (interactive && words.contains("submit-answer")) {
            type.report("cannot be both interactive and submit-answer. Choose one.");
        }
        if (scoring && words.contains("pass-fail")) {
            type.report("cannot be both pass-fail and scoring. Choose one.");
        }
        if (!scoring && validation.contains("score")) {
            yaml.get("validation")
                    .report("asks for scores, which only count with 'type: scoring'. Add that, or remove 'score'.");
        }
        Yaml objective = yaml.either("grading", "scoring").get("objective");
        if (scoring && objective.scalar().filter("min"::equals).isPresent()) {
            objective.report("is min, but Umpire ranks higher scores first. Turn the scores round.");
        }
        return new ProblemType(
                scoring,
                scoring && (format != Format.LEGACY || validation.contains("score")),
                interactive,
                words.contains("submit-answer"),
                Dialect.STANDARD);
    }

    private static List<String> choices(Yaml value, List<String> known) {
        List<String> words = value.words(List.of());
        for (String word : words) {
            if (word.equals("multi-pass")) {
                value.report("is multi-pass, which Umpire does not support: judging only the first pass would give"
                        + " wrong verdicts.");
            } else if (!known.contains(word)) {
                value.report("has the unknown value '" + word + "'. " + Spelling.suggestion(word, known));
            }
        }
        return words;
    }

    private static Map<String, String> names(Yaml name, DomjudgeFiles domjudge) {
        Map<String, String> names = new LinkedHashMap<>();
        name.keys().forEach(language -> names.put(language, name.get(language).text()));
        name.scalar().or(domjudge::name).ifPresent(only -> names.putIfAbsent("", only));
        return names;
    }
}
