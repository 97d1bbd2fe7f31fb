package dev.umpire.convert.icpc;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.convert.CannotConvert;
import dev.umpire.convert.PackageWriter;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.problemformat.testdata.CaseArguments;
import dev.umpire.problemformat.testdata.Grading.Aggregation;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.problemformat.testdata.TestData;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;

/** Writes {@code data/}. Each part has a group, except that the one part of a pass-fail problem is {@code data/secret}. */
record DataWriter(ProblemPackage problem, Target target, boolean scoring) {
    private static final List<String> COMPANIONS = List.of(
            StringUtils.split(
                    ".out .hint .desc .png .jpg .jpeg .svg .pdf .files .interaction .in.statement .ans.statement .in.download .ans.download"));

    void write(List<TestCase> samples, List<PartGroup> groups) throws IOException, CannotConvert {
        // An interactive problem's samples may be only for show, and then are no test cases.
        copyShownSamples();
        Map<String, Object> ofSamples = new LinkedHashMap<>();
        if (scoring) {
            BigDecimal total =
                    groups.stream().map(group -> group.part().points()).reduce(BigDecimal.ZERO, BigDecimal::add);
            if (target.isLegacy()) {
                save("data", legacyKeys("continue", "ignore_sample", total));
                save("data/secret", legacyKeys("continue", "first_error accept_if_any_accepted", total));
                ofSamples = legacyKeys("continue", "first_error", BigDecimal.ZERO);
                ofSamples.put("accept_score", 0);
            } else {
                save("data/secret", Map.of("max_score", PackageWriter.number(total)));
            }
        }
        writeGroup("data/sample", samples, ofSamples, List.of());
        Set<Path> written = new HashSet<>();
        for (PartGroup group : groups) {
            // Parts may share a case, which need be run only once where all must be passed.
            writeGroup(
                    scoring || groups.size() > 1 ? "data/secret/" + group.part().name() : "data/secret",
                    group.cases().stream()
                            .filter(testCase -> scoring || written.add(testCase.input()))
                            .toList(),
                    scoring ? scoringOf(group) : new LinkedHashMap<>(),
                    ValidatorWriter.argumentsFor(problem, group));
        }
        if (!target.isLegacy()) {
            TestData data = problem.data();
            writeGroup("data/invalid_input", data.invalidInputs(), new LinkedHashMap<>(), List.of());
            writeGroup("data/invalid_output", data.invalidOutputs(), new LinkedHashMap<>(), List.of());
            writeGroup("data/valid_output", data.validOutputs(), new LinkedHashMap<>(), List.of());
        }
    }

    private void copyShownSamples() throws IOException {
        for (String name : requireNonNullElse(
                problem.root().resolve("data/sample").toFile().list(), new String[0])) {
            if (!name.endsWith(".yaml") && Files.isRegularFile(problem.root().resolve("data/sample/" + name))) {
                target.files().copy(problem.root().resolve("data/sample/" + name), "data/sample/" + name);
            }
        }
    }

    private static Map<String, Object> legacyKeys(String onReject, String flags, BigDecimal most) {
        Map<String, Object> keys = new LinkedHashMap<>();
        keys.put("on_reject", onReject);
        keys.put("grader_flags", flags);
        keys.put("range", "0 " + PackageWriter.number(most));
        return keys;
    }

    private Map<String, Object> scoringOf(PartGroup group) throws CannotConvert {
        BigDecimal points = group.part().points();
        List<String> required = group.isOwn() ? group.source().grading().requirePass() : List.of();
        target.refuseInLegacy(!required.isEmpty(), "require_pass");
        boolean isSum = group.aggregation() == Aggregation.SUM;
        if (target.isLegacy()) {
            Map<String, Object> keys = isSum
                    ? legacyKeys("continue", "first_error sum accept_if_any_accepted", points)
                    : legacyKeys("break", "first_error min", points);
            // Rounded down, so that the sum stays within the range.
            BigDecimal each = points.divide(
                    BigDecimal.valueOf(isSum ? group.cases().size() : 1), new MathContext(12, RoundingMode.DOWN));
            keys.put("accept_score", PackageWriter.number(each));
            return keys;
        }
        Map<String, Object> keys = new LinkedHashMap<>();
        keys.put("max_score", PackageWriter.number(points));
        keys.put("score_aggregation", isSum ? "sum" : group.aggregation() == Aggregation.MIN ? "min" : "pass-fail");
        if (!required.isEmpty()) {
            keys.put("require_pass", required);
        }
        return keys;
    }

    /** The arguments that all the cases share go into the group's file, and others into a file for each case. */
    private void writeGroup(String folder, List<TestCase> cases, Map<String, Object> keys, List<String> ofPart)
            throws IOException, CannotConvert {
        boolean alike = cases.stream().map(TestCase::arguments).distinct().count() == 1;
        Set<String> names = new HashSet<>();
        for (TestCase testCase : cases) {
            CaseArguments arguments = testCase.arguments();
            target.refuseInLegacy(
                    testCase.files() != null || !arguments.solution().isEmpty(), "files or arguments for a solution");
            String stem = folder + "/" + nameOf(testCase, names);
            target.files().copy(testCase.input(), stem + ".in");
            target.files().copy(testCase.answer(), stem + ".ans");
            for (String ending : isStored(testCase) ? COMPANIONS : List.<String>of()) {
                target.files().copy(problem.root().resolve(testCase.path(ending)), stem + ending);
            }
            if (!alike && !target.isLegacy()) {
                target.files().yaml(stem + ".yaml", argumentKeys(arguments, ofPart));
            }
        }
        if (alike) {
            keys.putAll(argumentKeys(cases.get(0).arguments(), ofPart));
        }
        if (!cases.isEmpty()) {
            save(folder, keys);
        }
    }

    private boolean isStored(TestCase testCase) {
        return testCase.input().startsWith(problem.root());
    }

    /** Judges sort cases by name, so the number of a generated one is padded. */
    private String nameOf(TestCase testCase, Set<String> taken) {
        String name = FilenameUtils.getName(testCase.name());
        name = isStored(testCase) ? name : name.replaceFirst("(?<!\\d)\\d$", "0$0");
        while (!taken.add(name)) {
            name += "x";
        }
        return name;
    }

    /** In the legacy format, the output validator's flags are in problem.yaml, where every judge reads them. */
    private Map<String, Object> argumentKeys(CaseArguments arguments, List<String> ofPart) throws CannotConvert {
        List<String> input = arguments.input().isEmpty() ? ofPart : arguments.input();
        Map<String, Object> keys = new LinkedHashMap<>();
        target.refuseInLegacy(
                !arguments.inputByName().isEmpty(), "arguments for one input validator that all judges read");
        if (target.isLegacy()) {
            return input.isEmpty() ? keys : Map.of("input_validator_flags", String.join(" ", input));
        }
        if (!arguments.inputByName().isEmpty()) {
            keys.put("input_validator_args", new TreeMap<>(arguments.inputByName()));
        } else if (!input.isEmpty()) {
            keys.put("input_validator_args", input);
        }
        if (!arguments.output().isEmpty()) {
            keys.put("output_validator_args", arguments.output());
        }
        if (!arguments.solution().isEmpty()) {
            keys.put("args", arguments.solution());
        }
        return keys;
    }

    private void save(String folder, Map<String, Object> keys) throws IOException {
        target.files().yaml(folder + (target.isLegacy() ? "/testdata.yaml" : "/test_group.yaml"), keys);
    }
}
