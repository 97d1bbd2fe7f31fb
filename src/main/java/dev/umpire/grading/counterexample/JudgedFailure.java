package dev.umpire.grading.counterexample;

import dev.umpire.counterexample.Failed;
import dev.umpire.grading.failedcase.FailedCases;
import dev.umpire.grading.submission.Judgement;
import dev.umpire.judge.source.ProgramTask;
import dev.umpire.problem.drill.ProgramTasks;
import dev.umpire.problemformat.testdata.TestCase;
import java.util.Optional;

/** Finds the case that gave a program its verdict. */
final class JudgedFailure {
    private JudgedFailure() {}

    /** Empty if no case gave it, as when staff settled a judge error. */
    static Optional<Failed> of(Judgement judgement, ProgramTask task) {
        return FailedCases.lineOf(judgement)
                .flatMap(line -> task.cases()
                        .named(line.name())
                        .map(testCase -> new Failed(testCase, line.verdict(), kindOf(testCase, task))));
    }

    private static Failed.Kind kindOf(TestCase testCase, ProgramTask task) {
        if (ProgramTasks.isPublic(task, testCase)) {
            return Failed.Kind.PUBLIC;
        }
        return SearchBases.sharedCases(task).stream()
                        .anyMatch(shared -> shared.input().equals(testCase.input()))
                ? Failed.Kind.OPEN
                : Failed.Kind.SECRET;
    }
}
