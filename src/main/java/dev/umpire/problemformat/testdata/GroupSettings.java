package dev.umpire.problemformat.testdata;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.problemformat.Finding;
import dev.umpire.problemformat.Format;
import dev.umpire.problemformat.Numbers;
import dev.umpire.problemformat.PackageFiles;
import dev.umpire.problemformat.ProblemType;
import dev.umpire.problemformat.yaml.ProblemYaml;
import dev.umpire.problemformat.yaml.Yaml;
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
public record GroupSettings(ProblemYaml problem, List<Yaml> files, CaseArguments arguments) {
    static final List<String> FILE_NAMES = List.of("test_group.yaml", "testdata.yaml");

    private static final double MOST_SCORE = 1e12;
    static final List<String> LEGACY_KEYS =
            List.of("on_reject", "grading", "grader_flags", "accept_score", "reject_score", "range");
    private static final List<String> SCORE_KEYS = List.of("max_score", "accept_score");

    /** The keys that {@code grading} in problem.yaml sets for every group. */
    private static final List<String> OVERRIDDEN_KEYS = List.of("accept_score", "reject_score", "range");

    private static final List<String> KEYS = Stream.concat(
                    Stream.of(StringUtils.split("max_score score_aggregation require_pass args input_validator_args"
                            + " output_validator_args full_feedback input_visualizer_args output_visualizer_args"
                            + " static_validation_score static_validator_args scoring input_validator_flags"
                            + " output_validator_flags")),
                    LEGACY_KEYS.stream())
            .toList();
    private static final List<String> CASE_KEYS = List.of(StringUtils.split("args input_validator_args"
            + " output_validator_args input_visualizer_args output_visualizer_args full_feedback hint description"));

    /** Reads the settings of {@code data/} itself. */
    public static GroupSettings root(PackageFiles files, ProblemYaml problem) throws IOException {
        return new GroupSettings(problem, List.of(), CaseArguments.NONE).in(files, "data");
    }

    static Optional<String> fileIn(PackageFiles files, String folder) {
        return files.first(FILE_NAMES.stream().map(name -> folder + "/" + name).toArray(String[]::new));
    }

    public GroupSettings in(PackageFiles packageFiles, String folder) throws IOException {
        Optional<String> path = fileIn(packageFiles, folder);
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
        for (String key : problem.type().scoring() ? List.<String>of() : SCORE_KEYS) {
            if (own.get(key).isPresent()) {
                own.get(key).report(Finding.Level.WARNING, "has no effect without 'type: scoring' in problem.yaml.");
            }
        }
        warnOfFullFeedback(own, folder);
        return new GroupSettings(
                problem, Stream.concat(Stream.of(own), files.stream()).toList(), arguments.under(own, problem));
    }

    /** The arguments of the case whose files start with {@code stem}. */
    CaseArguments forCase(PackageFiles packageFiles, String stem) throws IOException {
        if (!packageFiles.isFile(stem + ".yaml")) {
            return arguments;
        }
        Yaml own = packageFiles.yaml(stem + ".yaml", problem.constants());
        own.allowOnly(CASE_KEYS, Finding.Level.WARNING);
        warnOfFullFeedback(own, stem);
        return arguments.under(own, problem);
    }

    private static void warnOfFullFeedback(Yaml own, String path) {
        Yaml feedback = own.get("full_feedback");
        if (feedback.scalar()
                .filter(value -> value.matches("(?i)true|yes") != path.startsWith("data/sample"))
                .isPresent()) {
            feedback.report(
                    Finding.Level.WARNING,
                    "is ignored: students see a sample that they fail, and never a secret case.");
        }
    }

    /** Whether the legacy grading keys apply, as they also did in drafts of the later format. */
    boolean isLegacy() {
        return problem.format() == Format.LEGACY
                || problem.type().dialect() == Dialect.DOMJUDGE
                || LEGACY_KEYS.stream().anyMatch(key -> inherited(key).isPresent());
    }

    /** DOMjudge's groups inherit nothing. */
    private Yaml inherited(String key) {
        if (problem.type().dialect() == Dialect.DOMJUDGE) {
            return files.get(0).get(key);
        }
        if (OVERRIDDEN_KEYS.contains(key) && problem.grading().get(key).isPresent()) {
            return problem.grading().get(key);
        }
        return files.stream()
                .map(file -> file.get(key))
                .filter(Yaml::isPresent)
                .findFirst()
                .orElseGet(Yaml::absent);
    }

    Grading grading(String group, List<TestItem> items) {
        if (problem.type().dialect() == Dialect.DOMJUDGE) {
            return domjudgeGrading(group, items);
        }
        return isLegacy() ? legacyGrading(group) : currentGrading(group);
    }

    boolean hasOwnFile() {
        return files.get(0).isPresent();
    }

    /** What passing one of the group's {@code count} items earns. */
    CaseScore caseScore(String group, Grading grading, int count) {
        ProblemType type = problem.type();
        boolean first = type.dialect() == Dialect.FIRST_RELEASE;
        if (type.dialect() == Dialect.DOMJUDGE) {
            return new CaseScore(CaseScore.Kind.POINTS, 0, null);
        }
        if (isLegacy()) {
            Yaml written = inherited("accept_score");
            double usual = written.number(1, -MOST_SCORE, MOST_SCORE);
            if (type.validatorScores() && problem.format() == Format.LEGACY) {
                return new CaseScore(CaseScore.Kind.POINTS, first ? 0 : usual, null);
            }
            // The drafts have no way to say that the validator scores, but then they name no accept_score.
            return !first && !written.isPresent() && type.validatorScores() && hasValidator()
                    ? new CaseScore(CaseScore.Kind.POINTS, usual, null)
                    : CaseScore.upTo(usual);
        }
        if (!group.startsWith(TestData.SECRET)) {
            return CaseScore.NONE;
        }
        Double max = grading.maxScore();
        if (max == null) {
            return new CaseScore(CaseScore.Kind.POINTS, 0, null);
        }
        double each = grading.aggregation() == Grading.Aggregation.MIN ? max : max / count;
        return grading.aggregation() == Grading.Aggregation.PASS_FAIL && !first
                ? new CaseScore(CaseScore.Kind.PASS_FAIL, each, each)
                : CaseScore.upTo(each);
    }

    private boolean hasValidator() {
        return !problem.validators().output().isEmpty();
    }

    private Grading domjudgeGrading(String group, List<TestItem> items) {
        Grading written = legacyGrading(group);
        boolean ofCases = items.stream().noneMatch(TestGroup.class::isInstance);
        Yaml accept = inherited("accept_score");
        double once = accept.number(0, 0, MOST_SCORE);
        Double most = written.maxScore();
        if (ofCases && (!hasValidator() || (most == null && accept.isPresent()))) {
            most = once;
        }
        return new Grading(
                written.aggregation(),
                Grading.VerdictRule.FIRST_ERROR,
                written.stopsAtRejection() || (ofCases && !hasValidator()),
                false,
                written.ignoresSample(),
                0,
                most,
                List.of(),
                true,
                ofCases ? Double.valueOf(once) : null);
    }

    /** Returns null if the range has no upper end. */
    private @Nullable Double upperEndOfRange() {
        Yaml range = inherited("range");
        List<String> ends = range.words(List.of());
        if (range.isPresent()
                && (ends.size() != 2
                        || !ends.stream()
                                .allMatch(end -> end.matches("(?i)[+-]?inf(inity)?")
                                        || Numbers.parse(end).isPresent()))) {
            range.report("must be the lowest and the highest score, such as '0 100'.");
        }
        return ends.stream()
                .skip(1)
                .findFirst()
                .flatMap(Numbers::parse)
                .map(BigDecimal::doubleValue)
                .orElse(null);
    }

    private boolean continuesAfterRejection() {
        Optional<String> forAll = problem.grading().get("on_reject").scalar();
        if (forAll.filter(List.of("first_error", "grade")::contains).isPresent()) {
            return forAll.get().equals("grade");
        }
        return "continue".equals(inherited("on_reject").oneOf(List.of("break", "continue")));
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
                case "no_errors" -> rule = Grading.VerdictRule.WORST_ERROR;
                case "ignore_sample", "accept_if_any_accepted" -> {}
                default -> written.report("has '" + flag + "', which the default grader does not know. Remove it.");
            }
        }
        return new Grading(
                aggregation,
                rule,
                !continuesAfterRejection(),
                flags.contains("accept_if_any_accepted"),
                group.isEmpty() && flags.contains("ignore_sample"),
                inherited("reject_score").number(0, -MOST_SCORE, MOST_SCORE),
                upperEndOfRange(),
                List.of(),
                false,
                null);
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
                true,
                null);
    }
}
