package dev.umpire.judge.source;

import dev.umpire.compare.ComparisonRules;
import dev.umpire.compare.Difference;
import dev.umpire.judge.Bytes;
import dev.umpire.judge.CaseResult;
import dev.umpire.judge.Excerpt;
import dev.umpire.judge.Outcome;
import dev.umpire.judge.OutputJudge;
import dev.umpire.judge.Verdict;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.run.Ending;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** Says what went wrong on a sample, all of which is public. */
final class SampleFailure {
    private static final int FIRST_LINES = 8;

    private SampleFailure() {}

    static ProgramReport.Failure of(ProgramTask task, TestCase sample, CaseResult result, Path printed)
            throws IOException {
        ProblemPackage problem = task.programs().problem();
        Ending ending = result.ending();
        String errors = ending == null ? "" : Outcome.readable(ending.errors());
        String message = FailureMessage.of(result, task);
        if (problem.type().interactive()) {
            return new ProgramReport.Failure(message, errors, null, null, null);
        }
        Bytes output = Bytes.of(printed).decoded();
        Bytes answer = Bytes.of(sample.answer());
        Excerpt input = Excerpt.start(Bytes.of(sample.input()), FIRST_LINES);
        Optional<Difference> difference = result.verdict() == Verdict.WA
                        && problem.validators().output().isEmpty()
                ? OutputJudge.firstDifference(
                        answer, output, ComparisonRules.parse(sample.arguments().output()))
                : Optional.empty();
        if (difference.isEmpty()) {
            return new ProgramReport.Failure(
                    message, errors, input, Excerpt.start(output, FIRST_LINES), Excerpt.start(answer, FIRST_LINES));
        }
        return new ProgramReport.Failure(
                message,
                errors,
                input,
                Excerpt.at(output, difference.get()),
                Excerpt.inAnswer(answer, difference.get()));
    }
}
