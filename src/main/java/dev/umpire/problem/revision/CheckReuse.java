package dev.umpire.problem.revision;

import dev.umpire.problemformat.Finding;
import dev.umpire.problemformat.Findings;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.verify.Report;
import dev.umpire.verify.Verifier;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Lets a check reuse an earlier check's runs if they still apply. The package is always read and checked again. */
final class CheckReuse implements Verifier.EarlierCheck {
    private final EarlierRevisions earlier;
    private final String slug;
    private final int revision;
    private List<Finding> ofReading = List.of();
    private StoredReport.@Nullable Runs reused;

    CheckReuse(EarlierRevisions earlier, String slug, int revision) {
        this.earlier = earlier;
        this.slug = slug;
        this.revision = revision;
    }

    @Override
    public Optional<Report> reportFor(ProblemPackage problem, List<Finding> ofReading) throws InterruptedException {
        this.ofReading = ofReading;
        EarlierRevisions.KeptCheck kept = earlier.checkFor(slug, problem).orElse(null);
        if (kept == null) {
            return Optional.empty();
        }
        reused = kept.runs();
        Findings findings = new Findings();
        ofReading.forEach(findings::add);
        findings.info(
                ".",
                "No program, test data or limit has changed, so the results of the runs are those of revision "
                        + kept.runs().revision() + ".");
        kept.runs().findings().forEach(findings::add);
        return Optional.of(new Report(findings.all(), kept.report().solutions(), kept.timeLimit()));
    }

    /** The report of this check, with what the next one can reuse. */
    StoredReport toStore(Report report) {
        List<Finding> ofRuns = report.findings().stream()
                .filter(finding -> !ofReading.contains(finding))
                .toList();
        return new StoredReport(
                report.findings(),
                report.table(),
                reused == null ? new StoredReport.Runs(UmpireBuild.ID, revision, ofRuns) : reused);
    }
}
