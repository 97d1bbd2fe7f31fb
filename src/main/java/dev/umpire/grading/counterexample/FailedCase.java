package dev.umpire.grading.counterexample;

import dev.umpire.counterexample.Failed;
import dev.umpire.grading.submission.Judgement;
import dev.umpire.judge.source.ProgramReport;
import dev.umpire.judge.source.ProgramTask;
import dev.umpire.platform.StoredJson;
import dev.umpire.problem.drill.ProgramTasks;
import dev.umpire.problemformat.testdata.TestCase;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the case that gave a program its verdict. */
final class FailedCase {
    private FailedCase() {}

    /** Empty if no case gave it, as when staff settled a judge error. */
    static Optional<Failed> of(Judgement judgement, ProgramTask task) {
        List<ProgramReport.Line> failures = Stream.ofNullable(judgement.cases)
                .flatMap(json -> StoredJson.read(json, ProgramReport.class).cases().stream())
                .filter(line -> line.verdict() == judgement.verdict)
                // The message for staff begins with the name of the case that decided.
                .sorted(Comparator.comparing(
                        line -> !String.valueOf(judgement.staffMessage).startsWith(line.name() + ": ")))
                .toList();
        return failures.stream()
                .flatMap(line -> task.cases()
                        .cases()
                        .filter(testCase -> testCase.name().equals(line.name()))
                        .map(testCase -> new Failed(testCase, line.verdict(), kindOf(line, testCase, task))))
                .findFirst();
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
