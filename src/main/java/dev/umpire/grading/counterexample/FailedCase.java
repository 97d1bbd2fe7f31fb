package dev.umpire.grading.counterexample;

import dev.umpire.counterexample.Failed;
import dev.umpire.grading.failedcase.FailedCases;
import dev.umpire.grading.submission.Judgement;
import dev.umpire.judge.source.ProgramReport;
import dev.umpire.judge.source.ProgramTask;
import dev.umpire.problem.drill.ProgramTasks;
import dev.umpire.problemformat.testdata.TestCase;
import java.util.Optional;

/** Finds the case that gave a program its verdict. */
final class FailedCase {
    private FailedCase() {}

    /** Empty if no case gave it, as when staff settled a judge error. */
    static Optional<Failed> of(Judgement judgement, ProgramTask task) {
        return FailedCases.lineOf(judgement)
                .flatMap(line -> task.cases()
                        .named(line.name())
                        .map(testCase -> new Failed(testCase, line.verdict(), kindOf(line, testCase, task))));
    }

    private static Failed.Kind kindOf(ProgramReport.Line line, TestCase testCase, ProgramTask task) {
        if (line.sample() || ProgramTasks.isDrill(task, testCase)) {
            return Failed.Kind.PUBLIC;
        }
        return SearchBases.sharedCases(task).stream()
                        .anyMatch(shared -> shared.input().equals(testCase.input()))
                ? Failed.Kind.OPEN
                : Failed.Kind.SECRET;
    }
}
