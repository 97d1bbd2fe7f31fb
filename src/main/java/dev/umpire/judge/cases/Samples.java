package dev.umpire.judge.cases;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.umpire.description.generate.Purpose;
import dev.umpire.judge.Bytes;
import dev.umpire.judge.PackagePrograms;
import dev.umpire.judge.ProblemFault;
import dev.umpire.problemformat.DrillRules;
import dev.umpire.problemformat.Generator;
import dev.umpire.problemformat.Part;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.problemformat.statement.Sample;
import dev.umpire.problemformat.testdata.Grading;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.problemformat.testdata.TestData;
import dev.umpire.problemformat.testdata.TestGroup;
import dev.umpire.problemformat.testdata.TestItem;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Makes the samples of a described problem that has none of its own. They are the same every time. */
public final class Samples {
    /** Seeds are tried in turn until the samples differ, and are short enough to read. */
    private static final int SEEDS = 6;

    private Samples() {}

    /** The first described part, if the package needs samples. */
    private static Optional<Part> sourceOf(ProblemPackage problem) {
        return problem.presentation().samples().isEmpty()
                        && problem.umpire().reference() != null
                        && !problem.type().interactive()
                ? problem.parts().stream()
                        .filter(part -> part.inputs() instanceof Generator.Described)
                        .findFirst()
                : Optional.empty();
    }

    public static boolean areNeededBy(ProblemPackage problem) {
        return sourceOf(problem).isPresent();
    }

    /**
     * Returns the programs with a package that has samples. Programs are run on them too, unless stored secret cases
     * have rules of their own for scoring.
     *
     * @param cache keeps their files; for one caller at a time
     */
    public static PackagePrograms addTo(PackagePrograms programs, Path cache)
            throws ProblemFault, IOException, InterruptedException {
        ProblemPackage problem = programs.problem();
        Part part = sourceOf(problem).orElse(null);
        if (part == null) {
            return programs;
        }
        Generator.Described described = (Generator.Described) part.inputs();
        int wanted = described.description().parsed().structure().tests() == null ? 2 : 1;
        List<TestItem> cases = new ArrayList<>();
        List<Sample> shown = new ArrayList<>();
        for (int seed = 1; seed <= SEEDS && shown.size() < wanted; seed++) {
            TestCase made = SecretCases.cached(programs, part.with(described.with(Purpose.SAMPLE, 0)), seed, cache);
            if (DrillRules.isTiny(made)) {
                Sample sample = new Sample(textOf(made.input()), textOf(made.answer()), null);
                boolean isNew = shown.stream()
                        .noneMatch(earlier -> earlier.input().equals(sample.input())
                                || earlier.answer().equals(sample.answer()));
                if (isNew) {
                    shown.add(sample);
                    cases.add(made.named(TestData.SAMPLE + "/" + shown.size()));
                }
            }
        }
        TestData data = problem.data();
        if (!cases.isEmpty() && !data.hasSecretCases()) {
            TestGroup samples =
                    new TestGroup(TestData.SAMPLE, cases, JudgedCases.grading(Grading.Aggregation.SUM, null));
            data = data.with(new TestGroup("", List.of(samples), JudgedCases.grading(Grading.Aggregation.SUM, null)));
        }
        return programs.with(problem.with(problem.presentation().with(shown), data));
    }

    private static String textOf(Path file) throws IOException {
        return Bytes.of(file).head(DrillRules.LARGEST, UTF_8).replace('\0', '?');
    }
}
