package dev.umpire.verify;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.umpire.judge.Bytes;
import dev.umpire.judge.CaseMaker;
import dev.umpire.judge.PackagePrograms;
import dev.umpire.judge.ProblemFault;
import dev.umpire.judge.Verdict;
import dev.umpire.problemformat.Part;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.problemformat.testdata.TestData;
import dev.umpire.problemformat.yaml.UmpireYaml;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Holds the files under {@code data/} against the validators. */
final class StoredData {
    /** Students send anything, and a validator must have a verdict for it. */
    private static final byte[] JUNK =
            "This is -1 line of {junk}, 99999999999999999999999 times over.\n".getBytes(UTF_8);

    private StoredData() {}

    static void checkInputs(Bench bench, Builds builds) throws IOException, InterruptedException {
        List<String> validators = bench.problem().validators().input();
        if (validators.isEmpty()) {
            bench.findings()
                    .warning("input_validators", "Nothing checks that the inputs obey the statement. Add a validator.");
        }
        PackagePrograms programs = bench.programs().withInputValidators(builds::succeeded);
        if (programs.problem().validators().input().isEmpty()) {
            return;
        }
        TestData data = bench.problem().data();
        List<TestCase> valid = Stream.of(
                        data.root().cases(), data.validOutputs().stream(), data.invalidOutputs().stream())
                .flatMap(cases -> cases)
                .toList();
        bench.forEach("Validating the inputs", valid, testCase -> {
            objectionTo(bench, programs, testCase)
                    .ifPresent(objection -> bench.findings()
                            .error(
                                    testCase.path(".in"),
                                    "This input is invalid. Mend it, or the validator: " + objection));
        });
        boolean allRun = validators.stream().allMatch(builds::succeeded);
        bench.forEach("Validating the invalid inputs", allRun ? data.invalidInputs() : List.of(), testCase -> {
            if (objectionTo(bench, programs, testCase).isEmpty()) {
                bench.findings().error(testCase.path(".in"), "No input validator rejects this. Make one stricter.");
            }
        });
    }

    private static Optional<String> objectionTo(Bench bench, PackagePrograms programs, TestCase testCase)
            throws IOException, InterruptedException {
        try {
            return bench.inScratch(folder -> new CaseMaker(programs, folder)
                            .objectionTo(testCase.input(), testCase.arguments(), testCase.files()))
                    .map(CaseMaker.Objection::description);
        } catch (ProblemFault fault) {
            return Optional.of(String.valueOf(fault.getMessage()));
        }
    }

    /** A part with no group of its own is earned by any program that passes the secret cases, however slight. */
    static void checkSizes(Bench bench, Seeds generated) {
        TestData data = bench.problem().data();
        long secret = largestInput(data.casesIn(TestData.SECRET));
        for (Part part : generated.parts()) {
            String group = TestData.SECRET + "/" + part.name();
            long own = largestInput(generated.casesOf(part.name()));
            if (secret > 0
                    && own > 10 * Math.max(secret, 100)
                    && data.root().group(group).isEmpty()) {
                bench.findings()
                        .warning(
                                "data/secret",
                                "A program earns the part " + part.name() + " on inputs of at most " + secret
                                        + " bytes, where a student's has " + own + ". Add larger ones in data/" + group
                                        + ", or remove data/secret to have them generated.");
            }
        }
    }

    private static long largestInput(List<TestCase> cases) {
        return cases.stream()
                .mapToLong(testCase -> testCase.input().toFile().length())
                .max()
                .orElse(0);
    }

    static void checkOutputValidator(Bench bench) throws IOException, InterruptedException {
        ProblemPackage problem = bench.problem();
        if (problem.type().interactive()) {
            return;
        }
        TestData data = problem.data();
        problem.generatedParts().forEach(part -> checkArguments(bench, part));
        List<TestCase> right = Stream.concat(data.casesIn(TestData.SAMPLE).stream(), data.validOutputs().stream())
                .toList();
        bench.forEach(
                "Judging the valid outputs", withOutput(bench, right), testCase -> expect(bench, testCase, Verdict.AC));
        bench.forEach(
                "Judging the invalid outputs",
                withOutput(bench, data.invalidOutputs()),
                testCase -> expect(bench, testCase, Verdict.WA));
        Optional<TestCase> first = data.root().cases().findFirst();
        if (first.isPresent() && !problem.validators().output().isEmpty()) {
            tryJunk(bench, first.get());
        }
    }

    /** Arguments that stand only in the files of other groups, such as a tolerance, do not reach a generated part. */
    private static void checkArguments(Bench bench, Part part) {
        List<List<String>> stored = bench.problem()
                .data()
                .root()
                .cases()
                .map(testCase -> testCase.arguments().output())
                .toList();
        if (part.arguments().output().isEmpty()
                && !stored.isEmpty()
                && stored.stream().noneMatch(List::isEmpty)) {
            bench.findings()
                    .error(
                            UmpireYaml.PATH,
                            "The test cases are judged with '" + String.join(" ", stored.get(0)) + "', but the part "
                                    + part.name()
                                    + " without, so its verdicts would be wrong. Give 'output_validator_args' in data/secret/test_group.yaml.");
        }
    }

    private static List<TestCase> withOutput(Bench bench, List<TestCase> cases) {
        return cases.stream()
                .filter(testCase -> Files.isRegularFile(bench.problem().root().resolve(testCase.path(".out"))))
                .toList();
    }

    private static void expect(Bench bench, TestCase testCase, Verdict expected)
            throws IOException, InterruptedException {
        String path = testCase.path(".out");
        try {
            Verdict verdict =
                    bench.verdict(testCase, Bytes.of(bench.problem().root().resolve(path)));
            if (verdict != expected) {
                bench.findings()
                        .error(
                                path,
                                "This output gets " + verdict + ", not " + expected + ". Mend it, or the validator.");
            }
        } catch (ProblemFault fault) {
            bench.report(fault, "On " + path);
        }
    }

    private static void tryJunk(Bench bench, TestCase testCase) throws IOException, InterruptedException {
        try {
            if (bench.verdict(testCase, () -> new ByteArrayInputStream(JUNK)) == Verdict.AC) {
                bench.findings()
                        .warning(
                                bench.problem().validators().output().get(0),
                                "This accepts a line of junk for " + testCase.path(".in") + ". Make it stricter.");
            }
        } catch (ProblemFault fault) {
            bench.findings()
                    .warning(
                            fault.program(),
                            "On a line of junk this must exit with 43, or the student gets JE. " + fault.reason());
        }
    }
}
