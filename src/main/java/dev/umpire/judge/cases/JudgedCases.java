package dev.umpire.judge.cases;

import dev.umpire.problemformat.Part;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.problemformat.testdata.Grading;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.problemformat.testdata.TestData;
import dev.umpire.problemformat.testdata.TestGroup;
import dev.umpire.problemformat.testdata.TestItem;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that a program is judged on.
 *
 * @param root the samples and the secret cases, with the rules that score them
 * @param further by part, the cases that a program must also pass to keep what it has earned there
 */
public record JudgedCases(TestGroup root, Map<String, List<TestCase>> further) {
    /** Only the package's own test data. */
    public static JudgedCases stored(ProblemPackage problem) {
        return new JudgedCases(problem.data().root(), Map.of());
    }

    /** The generated cases score the parts if the package stores no secret case. Both maps are by part. */
    public static JudgedCases of(
            ProblemPackage problem, Map<String, List<TestCase>> generated, Map<String, List<TestCase>> drills) {
        if (!problem.data().hasSecretCases()) {
            return new JudgedCases(groupsOf(problem, generated), drills);
        }
        Map<String, List<TestCase>> further = new HashMap<>();
        for (Part part : problem.parts()) {
            further.put(
                    part.name(),
                    Stream.of(generated, drills)
                            .flatMap(cases -> cases.getOrDefault(part.name(), List.of()).stream())
                            .toList());
        }
        return new JudgedCases(problem.data().root(), further);
    }

    /** The cases that decide a part. One without a group of its own is decided by all the secret cases. */
    public List<TestCase> of(Part part) {
        Stream<TestCase> scored =
                root.group(TestData.SECRET + "/" + part.name()).or(() -> root.group(TestData.SECRET)).stream()
                        .flatMap(TestGroup::cases);
        return Stream.concat(scored, further.getOrDefault(part.name(), List.of()).stream())
                .toList();
    }

    /** Every case, once. */
    public Stream<TestCase> cases() {
        return Stream.concat(
                root.cases(), further.values().stream().flatMap(List::stream).distinct());
    }

    /** The samples are run, but do not count. A part earns the least share that one of its cases does. */
    private static TestGroup groupsOf(ProblemPackage problem, Map<String, List<TestCase>> casesByPart) {
        List<TestItem> groups = new ArrayList<>();
        for (Part part : problem.generatedParts()) {
            groups.add(new TestGroup(
                    TestData.SECRET + "/" + part.name(),
                    List.copyOf(casesByPart.getOrDefault(part.name(), List.of())),
                    grading(Grading.Aggregation.MIN, 1.0)));
        }
        List<TestItem> all = new ArrayList<>(
                problem.data().root().group(TestData.SAMPLE).stream().toList());
        all.add(new TestGroup(TestData.SECRET, groups, grading(Grading.Aggregation.SUM, null)));
        return new TestGroup("", all, grading(Grading.Aggregation.SUM, null));
    }

    static Grading grading(Grading.Aggregation aggregation, @Nullable Double full) {
        boolean stops = aggregation == Grading.Aggregation.MIN;
        return new Grading(
                aggregation, Grading.VerdictRule.FIRST_ERROR, stops, false, true, 0, full, List.of(), true, null);
    }
}
