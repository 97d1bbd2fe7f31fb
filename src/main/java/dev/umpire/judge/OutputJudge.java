package dev.umpire.judge;

import dev.umpire.compare.ComparisonRules;
import dev.umpire.compare.DefaultValidator;
import dev.umpire.compare.Difference;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.run.Program;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Judges an output, as it was sent, against a case. */
public final class OutputJudge {
    private OutputJudge() {}

    /** Judges by the default validator, which runs no program. */
    public static Outcome compare(Bytes answer, Bytes sent, ComparisonRules rules) throws IOException {
        return advised(differences(answer, sent.decoded(), rules), answer, sent.decoded());
    }

    /** Judges by whichever validators the package has, working in the scratch folder {@code folder}. */
    public static Outcome judge(PackagePrograms programs, TestCase testCase, Bytes sent, Path folder)
            throws ProblemFault, IOException, InterruptedException {
        return advised(
                judgePrinted(programs, testCase, sent, null, folder), Bytes.of(testCase.answer()), sent.decoded());
    }

    /** Judges a program's output. It was not uploaded, so there is no advice about lost line breaks. */
    public static Outcome judgePrinted(
            PackagePrograms programs, TestCase testCase, Bytes printed, @Nullable Program solution, Path folder)
            throws ProblemFault, IOException, InterruptedException {
        String chosen = testCase.arguments().outputValidator();
        List<String> validators =
                chosen == null ? programs.problem().validators().output() : List.of(chosen);
        if (validators.isEmpty()) {
            ComparisonRules rules = ComparisonRules.parse(testCase.arguments().output());
            return differences(Bytes.of(testCase.answer()), printed.decoded(), rules);
        }
        Path output = printed.decoded().saveAs(folder.resolve("output"));
        Outcome outcome = Outcome.ACCEPTED;
        for (int i = 0; i < validators.size() && outcome.verdict() == Verdict.AC; i++) {
            ValidatorCall call = new ValidatorCall(programs, validators.get(i), testCase, folder);
            outcome = call.outcome(programs.runner().run(call.on(output, solution)))
                    .after(outcome);
        }
        return outcome;
    }

    private static Outcome differences(Bytes answer, Bytes output, ComparisonRules rules) throws IOException {
        return firstDifference(answer, output, rules)
                .map(difference -> new Outcome(Verdict.WA, difference.message(), difference.staffMessage()))
                .orElse(Outcome.ACCEPTED);
    }

    /** Compares two texts that are already decoded. */
    public static Optional<Difference> firstDifference(Bytes answer, Bytes output, ComparisonRules rules)
            throws IOException {
        return DefaultValidator.compare(answer::open, output::open, rules);
    }

    private static Outcome advised(Outcome outcome, Bytes answer, Bytes output) throws IOException {
        return outcome.verdict() == Verdict.WA && LostLineBreaks.seemLikely(answer, output)
                ? new Outcome(Verdict.WA, outcome.message() + " " + LostLineBreaks.ADVICE, outcome.staffMessage())
                : outcome;
    }
}
