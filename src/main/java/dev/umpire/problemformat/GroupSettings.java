package dev.umpire.problemformat;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * The settings of one folder under {@code data/}, with those of the folders above it.
 *
 * @param files the group files from the nearest to the furthest; the first is absent if the folder has none
 */
record GroupSettings(ProblemYaml problem, List<Yaml> files, CaseArguments arguments) {
    static final List<String> FILE_NAMES = List.of("test_group.yaml", "testdata.yaml");

    private static final double MOST_SCORE = 1e12;
    private static final List<String> LEGACY_KEYS =
            List.of("on_reject", "grading", "grader_flags", "accept_score", "reject_score", "range");
    private static final List<String> KEYS = Stream.concat(
                    Stream.of(StringUtils.split("max_score score_aggregation require_pass args input_validator_args"
                            + " output_validator_args full_feedback input_visualizer_args output_visualizer_args"
                            + " static_validation_score static_validator_args scoring input_validator_flags"
                            + " output_validator_flags")),
                    LEGACY_KEYS.stream())
            .toList();
    private static final List<String> CASE_KEYS = List.of(StringUtils.split("args input_validator_args"
            + " output_validator_args input_visualizer_args output_visualizer_args full_feedback hint description"));

    /** Those of {@code data/} itself. */
    static GroupSettings root(PackageFiles files, ProblemYaml problem) throws IOException {
        return new GroupSettings(problem, List.of(), CaseArguments.NONE).in(files, "data");
    }

    GroupSettings in(PackageFiles packageFiles, String folder) throws IOException {
        Optional<String> path = packageFiles.first(
                FILE_NAMES.stream().map(name -> folder + "/" + name).toArray(String[]::new));
        Yaml own = path.isPresent() ? packageFiles.yaml(path.get(), problem.constants()) : Yaml.absent();
        own.allowOnly(KEYS, Finding.Level.WARNING);
        if (own.get("grading").scalar().filter("custom"::equals).isPresent()) {
            own.get("grading")
                    .report("is custom, and Umpire does not run custom graders: its scores would be wrong. Say it"
                            + " with grader_flags.");
        }
        if (own.get("static_validation_score").isPresent()) {
            own.get("static_validation_score")
                    .report("needs a static validator, which Umpire does not run: its verdicts would be wrong.");
        }
        return new GroupSettings(
                problem,
                Stream.concat(Stream.of(own), files.stream()).toList(),
                arguments.under(own, problem.validatorFlags()));
    }

    /** The arguments of the case whose files start with {@code stem}. */
    CaseArguments forCase(PackageFiles packageFiles, String stem) throws IOException {
        if (!packageFiles.isFile(stem + ".yaml")) {
            return arguments;
        }
        Yaml own = packageFiles.yaml(stem + ".yaml", problem.constants());
        own.allowOnly(CASE_KEYS, Finding.Level.WARNING);
        return arguments.under(own, problem.validatorFlags());
    }

    /** Drafts of the later format still graded the old way. */
    boolean isLegacy() {
        return problem.format() == Format.LEGACY
                || LEGACY_KEYS.stream().anyMatch(key -> inherited(key).isPresent());
    }

    private Yaml inherited(String key) {
        return files.stream()
                .map(file -> file.get(key))
                .filter(Yaml::isPresent)
                .findFirst()
                .orElseGet(Yaml::absent);
    }

    Grading grading(String group) {
        return isLegacy() ? legacyGrading(group) : currentGrading(group);
    }

    /** What passing one of the group's {@code count} items earns. */
    @Nullable
    Double caseScore(Grading grading, int count) {
        if (isLegacy()) {
            return problem.type().validatorScores() && problem.format() == Format.LEGACY
                    ? null
                    : Double.valueOf(inherited("accept_score").number(1, -MOST_SCORE, MOST_SCORE));
        }
        Double max = grading.maxScore();
        return max == null || grading.aggregation() == Grading.Aggregation.MIN ? max : Double.valueOf(max / count);
    }

    private Grading legacyGrading(String group) {
        Yaml written = inherited("grader_flags");
        Grading.Aggregation aggregation = Grading.Aggregation.SUM;
        Grading.VerdictRule rule = Grading.VerdictRule.WORST_ERROR;
        List<String> flags = written.words(List.of());
        for (String flag : flags) {
            String constant = flag.toUpperCase(Locale.ROOT);
            switch (flag) {
                case "sum", "avg", "min", "max" -> aggregation = Grading.Aggregation.valueOf(constant);
                case "worst_error", "first_error", "always_accept" -> rule = Grading.VerdictRule.valueOf(constant);
                case "ignore_sample", "accept_if_any_accepted" -> {}
                default -> written.report("has '" + flag + "', which the default grader does not know. Remove it.");
            }
        }
        Double max = inherited("range").words(List.of()).stream()
                .skip(1)
                .findFirst()
                .flatMap(Numbers::parse)
                .map(BigDecimal::doubleValue)
                .orElse(null);
        return new Grading(
                aggregation,
                rule,
                !"continue".equals(inherited("on_reject").oneOf(List.of("break", "continue"))),
                flags.contains("accept_if_any_accepted"),
                group.isEmpty() && flags.contains("ignore_sample"),
                inherited("reject_score").number(0, -MOST_SCORE, MOST_SCORE),
                max,
                List.of(),
                false);
    }

    private Grading currentGrading(String group) {
        Yaml own = files.get(0);
        // The drafts kept these three under one key.
        Yaml draft = own.get("scoring");
        Yaml max = own.get("max_score").or(draft.either("max_score", "score"));
        Yaml mode = own.get("score_aggregation").or(draft.get("aggregation"));
        Yaml required = own.get("require_pass").or(draft.get("require_pass"));
        boolean scoring = problem.type().scoring();
        boolean secret = group.equals(TestData.SECRET);
        String written = requireNonNullElse(
                mode.oneOf(List.of("pass-fail", "sum", "min")), secret || group.isEmpty() ? "sum" : "pass-fail");
        Grading.Aggregation aggregation =
                Grading.Aggregation.valueOf(written.toUpperCase(Locale.ROOT).replace('-', '_'));
        boolean bounded = max.isPresent() ? !max.text().equals("unbounded") : secret;
        return new Grading(
                aggregation,
                Grading.VerdictRule.FIRST_ERROR,
                !scoring || aggregation != Grading.Aggregation.SUM,
                false,
                scoring && group.isEmpty(),
                0,
                bounded ? Double.valueOf(max.number(100, 0, MOST_SCORE)) : null,
                required.words(List.of()),
                true);
    }
}
