package dev.umpire.judge.cases;

import dev.umpire.judge.Bytes;
import dev.umpire.problemformat.Generator;
import dev.umpire.problemformat.Part;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.problemformat.testdata.CaseScore;
import dev.umpire.problemformat.testdata.Grading;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.problemformat.testdata.TestData;
import dev.umpire.problemformat.testdata.TestGroup;
import dev.umpire.problemformat.testdata.TestItem;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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

    /**
     * Stored cases are scored by the package's own rules, unless a described part has no group among them. Those rules
     * would judge such a part on the cases of all parts. Both maps are by part.
     */
    public static JudgedCases of(
            ProblemPackage problem, Map<String, List<TestCase>> generated, Map<String, List<TestCase>> drills)
            throws IOException {
        boolean keepsRules = hasRulesOfItsOwn(problem);
        List<TestItem> groups = new ArrayList<>();
        Map<String, List<TestCase>> further = new HashMap<>();
        for (Part part : problem.generatedParts()) {
            List<TestCase> made = generated.getOrDefault(part.name(), List.of());
            List<TestCase> tiny = drills.getOrDefault(part.name(), List.of());
            Optional<TestGroup> own = problem.data().root().group(groupOf(part));
            boolean isStored = keepsRules || own.isPresent();
            if (!keepsRules) {
                groups.add(own.isPresent() ? own.get() : gathered(problem, part, made));
            }
            List<TestCase> more = new ArrayList<>();
            if (own.isPresent() && part.description() != null) {
                storedFor(problem, part).stream()
                        .filter(stored -> !isIn(part, stored))
                        .forEach(more::add);
            }
            more.addAll(isStored ? made : List.of());
            more.addAll(tiny);
            further.put(part.name(), List.copyOf(more));
        }
        List<TestItem> all = new ArrayList<>(
                problem.data().root().group(TestData.SAMPLE).stream().toList());
        all.add(new TestGroup(TestData.SECRET, groups, grading(Grading.Aggregation.SUM, null)));
        return new JudgedCases(
                keepsRules ? problem.data().root() : new TestGroup("", all, grading(Grading.Aggregation.SUM, null)),
                further);
    }

    /** Whether the package's group files say how its secret cases are scored. If not, the samples are run but do not count. */
    public static boolean hasRulesOfItsOwn(ProblemPackage problem) {
        return problem.data().hasSecretCases()
                && problem.parts().stream()
                        .noneMatch(part -> part.inputs() instanceof Generator.Described
                                && problem.data().root().group(groupOf(part)).isEmpty());
    }

    private static String groupOf(Part part) {
        return TestData.SECRET + "/" + part.name();
    }

    /** A group of the part's stored and generated cases, which earns the least share that one of them does. */
    private static TestGroup gathered(ProblemPackage problem, Part part, List<TestCase> generated) throws IOException {
        List<TestItem> cases = new ArrayList<>();
        for (TestCase stored : storedFor(problem, part)) {
            cases.add(new TestCase(
                    stored.name(),
                    stored.input(),
                    stored.answer(),
                    stored.files(),
                    stored.arguments(),
                    CaseScore.GENERATED));
        }
        cases.addAll(generated);
        return new TestGroup(groupOf(part), cases, grading(Grading.Aggregation.MIN, 1.0));
    }

    /** The secret cases in the part's folder, and those outside all parts' folders that count for it. */
    private static List<TestCase> storedFor(ProblemPackage problem, Part part) throws IOException {
        List<TestCase> cases = new ArrayList<>();
        for (TestCase stored : problem.data().casesIn(TestData.SECRET)) {
            boolean isLoose = problem.parts().stream().noneMatch(other -> isIn(other, stored));
            if (isLoose
                    ? PartsOfAnInput.of(problem, Bytes.of(stored.input())).contains(part.name())
                    : isIn(part, stored)) {
                cases.add(stored);
            }
        }
        return cases;
    }

    private static boolean isIn(Part part, TestCase stored) {
        return stored.name().startsWith(groupOf(part) + "/");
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
        return Stream.concat(root.cases(), further.values().stream().flatMap(List::stream))
                .distinct();
    }

    public Optional<TestCase> named(String name) {
        return cases().filter(testCase -> testCase.name().equals(name)).findFirst();
    }

    static Grading grading(Grading.Aggregation aggregation, @Nullable Double full) {
        boolean stops = aggregation == Grading.Aggregation.MIN;
        return new Grading(
                aggregation, Grading.VerdictRule.FIRST_ERROR, stops, false, true, 0, full, List.of(), true, null);
    }
}
