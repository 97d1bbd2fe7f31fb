package dev.umpire.verify;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.umpire.judge.Bytes;
import dev.umpire.judge.CaseMaker;
import dev.umpire.judge.PackagePrograms;
import dev.umpire.judge.ProblemFault;
import dev.umpire.judge.Verdict;
import dev.umpire.judge.cases.JudgedCases;
import dev.umpire.problemformat.Generator;
import dev.umpire.problemformat.Part;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.problemformat.testdata.TestData;
import dev.umpire.problemformat.yaml.UmpireYaml;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Checks the files under {@code data/} with the validators. */
final class TestDataCheck {
    /** Students can send anything, so an output validator must give even this a verdict. */
    private static final byte[] JUNK =
            "This is -1 line of {junk}, 99999999999999999999999 times over.\n".getBytes(UTF_8);

    private TestDataCheck() {}

    static void checkInputs(CheckContext context, Builds builds) throws IOException, InterruptedException {
        List<String> validators = context.problem().validators().input();
        boolean isDescribed = context.problem().umpire().description() != null;
        if (validators.isEmpty() && !isDescribed && !context.hasErrorAt(UmpireYaml.PATH)) {
            context.warning(
                    "input_validators",
                    "Nothing checks that the inputs obey the statement. Describe them in umpire.yaml, or add a validator.");
        }
        PackagePrograms programs = context.programs().withInputValidators(builds::succeeded);
        if (programs.problem().validators().input().isEmpty() && !isDescribed) {
            return;
        }
        TestData data = context.problem().data();
        List<TestCase> valid = Stream.of(
                        data.root().cases(), data.validOutputs().stream(), data.invalidOutputs().stream())
                .flatMap(cases -> cases)
                .toList();
        context.forEach("Validating the inputs", valid, testCase -> {
            objectionTo(context, programs, testCase)
                    .ifPresent(objection -> context.error(
                            testCase.path(".in"), "This input is invalid. Mend it, or the validator: " + objection));
        });
        boolean allRun = validators.stream().allMatch(builds::succeeded);
        context.forEach("Validating the invalid inputs", allRun ? data.invalidInputs() : List.of(), testCase -> {
            if (objectionTo(context, programs, testCase).isEmpty()) {
                context.error(testCase.path(".in"), "No input validator rejects this. Make one stricter.");
            }
        });
    }

    private static Optional<String> objectionTo(CheckContext context, PackagePrograms programs, TestCase testCase)
            throws IOException, InterruptedException {
        try {
            return context.inScratch(folder -> new CaseMaker(programs, folder).objectionTo(testCase));
        } catch (ProblemFault fault) {
            return Optional.of(String.valueOf(fault.getMessage()));
        }
    }

    /** Warns if a part without a test group of its own can be earned on much smaller inputs than it generates. */
    static void checkSizes(CheckContext context, SeededCases generated) {
        TestData data = context.problem().data();
        long secret = largestInput(data.casesIn(TestData.SECRET));
        for (Part part : generated.parts()) {
            String group = TestData.SECRET + "/" + part.name();
            long own = largestInput(generated.casesOf(part.name()));
            if (JudgedCases.hasRulesOfItsOwn(context.problem())
                    && part.inputs() instanceof Generator.Command
                    && own > 10 * Math.max(secret, 100)
                    && data.root().group(group).isEmpty()) {
                context.warning(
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

    static void checkOutputValidator(CheckContext context) throws IOException, InterruptedException {
        ProblemPackage problem = context.problem();
        if (problem.type().interactive()) {
            return;
        }
        TestData data = problem.data();
        problem.generatedParts().forEach(part -> checkArguments(context, part));
        List<TestCase> right = Stream.concat(data.casesIn(TestData.SAMPLE).stream(), data.validOutputs().stream())
                .toList();
        context.forEach(
                "Judging the valid outputs",
                withOutput(context, right),
                testCase -> expect(context, testCase, Verdict.AC));
        context.forEach(
                "Judging the invalid outputs",
                withOutput(context, data.invalidOutputs()),
                testCase -> expect(context, testCase, Verdict.WA));
        Optional<TestCase> first = data.root().cases().findFirst();
        if (first.isPresent() && context.hasOutputValidator()) {
            tryJunk(context, first.get());
        }
    }

    /** Reports validator arguments, such as a tolerance, that all stored cases have and a generated part lacks. */
    private static void checkArguments(CheckContext context, Part part) {
        List<List<String>> stored = context.problem()
                .data()
                .root()
                .cases()
                .map(testCase -> testCase.arguments().output())
                .toList();
        if (part.arguments().output().isEmpty()
                && !stored.isEmpty()
                && stored.stream().noneMatch(List::isEmpty)) {
            context.error(
                    UmpireYaml.PATH,
                    "The test cases are judged with '" + String.join(" ", stored.get(0)) + "', but the part "
                            + part.name()
                            + " without, so its verdicts would be wrong. Give 'output_validator_args' in data/secret/test_group.yaml.");
        }
    }

    private static List<TestCase> withOutput(CheckContext context, List<TestCase> cases) {
        return cases.stream()
                .filter(testCase -> Files.isRegularFile(context.problem().root().resolve(testCase.path(".out"))))
                .toList();
    }

    private static void expect(CheckContext context, TestCase testCase, Verdict expected)
            throws IOException, InterruptedException {
        String path = testCase.path(".out");
        try {
            Verdict verdict = context.outcome(
                            testCase, Bytes.of(context.problem().root().resolve(path)))
                    .verdict();
            if (verdict != expected) {
                context.error(
                        path, "This output gets " + verdict + ", not " + expected + ". Mend it, or the validator.");
            }
        } catch (ProblemFault fault) {
            context.report(fault, "On " + path);
        }
    }

    private static void tryJunk(CheckContext context, TestCase testCase) throws IOException, InterruptedException {
        try {
            if (context.outcome(testCase, Bytes.of(JUNK)).verdict() == Verdict.AC) {
                context.warning(
                        context.problem().validators().output().get(0),
                        "This accepts a line of junk for " + testCase.path(".in") + ". Make it stricter.");
            }
        } catch (ProblemFault fault) {
            context.warning(
                    fault.program(),
                    "On a line of junk this must "
                            + (context.problem()
                                            .validators()
                                            .conventionsOf(fault.program())
                                            .testlib()
                                    ? "reject"
                                    : "exit with 43")
                            + ", or the student gets JE. " + fault.reason());
        }
    }
}
