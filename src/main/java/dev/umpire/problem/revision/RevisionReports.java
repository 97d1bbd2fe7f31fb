package dev.umpire.problem.revision;

import dev.umpire.platform.Transactions;
import dev.umpire.problem.Problem;
import dev.umpire.problem.Problems;
import dev.umpire.problemformat.Finding;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;

/**
 * Gives a revision's stored report, after any warnings of what publishing it would do. Those depend on which revision is
 * published and on students' work, so they are worked out whenever the report is read.
 */
@Singleton
final class RevisionReports {
    private final Problems problems;
    private final OldInputs oldInputs;
    private final GradeForecasts grades;

    RevisionReports(Problems problems, OldInputs oldInputs, GradeForecasts grades) {
        this.problems = problems;
        this.oldInputs = oldInputs;
        this.grades = grades;
    }

    StoredReport of(Problem problem, Revision revision) {
        StoredReport stored = StoredReport.read(revision.report);
        Long publishedId = problem.publishedRevisionId;
        if (publishedId == null || publishedId == revision.id || revision.status != CheckStatus.PASSED) {
            return stored;
        }
        List<Finding> findings = new ArrayList<>();
        Transactions.call(() -> grades.warnings(problems.outline(publishedId), problems.outline(revision.id)))
                .forEach(warning -> findings.add(new Finding(Finding.Level.WARNING, ".", warning)));
        findings.addAll(oldInputs.warnings(problem, publishedId, revision));
        findings.addAll(stored.findings());
        return new StoredReport(findings, stored.solutions(), stored.runs());
    }
}
