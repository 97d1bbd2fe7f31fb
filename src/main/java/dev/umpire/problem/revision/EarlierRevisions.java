package dev.umpire.problem.revision;

import dev.umpire.platform.Queries;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.jobs.Job;
import dev.umpire.problem.PartOutline;
import dev.umpire.problem.Problems;
import dev.umpire.problemformat.Part;
import dev.umpire.problemformat.ProblemPackage;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * Finds what a new package can keep from its problem's published revision, and from the newest that has passed. The
 * packages themselves are compared, not stored hashes, so this works for a revision that any release stored.
 */
@Singleton
record EarlierRevisions(Problems problems, RevisionPrograms programs) {
    /**
     * The runs of an earlier check that still hold.
     *
     * @param timeLimit null when the problem takes no programs
     */
    record KeptCheck(
            StoredReport report,
            StoredReport.Runs runs,
            @Nullable Duration timeLimit) {}

    private static final Logger LOG = Logger.getLogger(EarlierRevisions.class);

    /** Empty unless this build of Umpire has checked a revision that differs only in what is shown. */
    Optional<KeptCheck> checkFor(String slug, ProblemPackage next) throws InterruptedException {
        for (Revision earlier : candidates(slug)) {
            StoredReport report = StoredReport.read(earlier.report);
            StoredReport.Runs runs = report.runs();
            try {
                if (runs != null
                        && runs.checker().equals(UmpireBuild.ID)
                        && PackageFingerprints.ofRuns(packageOf(earlier)).equals(PackageFingerprints.ofRuns(next))) {
                    Long limit = earlier.timeLimitMillis;
                    return Optional.of(new KeptCheck(report, runs, limit == null ? null : Duration.ofMillis(limit)));
                }
            } catch (IOException e) {
                warn(slug, earlier, e);
            }
        }
        return Optional.empty();
    }

    CaseOrigins originsFor(String slug, ProblemPackage next) throws InterruptedException {
        Map<String, Long> parts = new HashMap<>();
        Long drills = null;
        for (Revision earlier : candidates(slug)) {
            try {
                ProblemPackage before = packageOf(earlier);
                for (PartOutline stored : problems.outline(earlier.id).parts()) {
                    if (!parts.containsKey(stored.name()) && haveSameCases(before, next, stored.name())) {
                        parts.put(stored.name(), stored.casesOriginId());
                    }
                }
                if (drills == null && PackageFingerprints.ofDrills(before).equals(PackageFingerprints.ofDrills(next))) {
                    drills = earlier.drillsOrigin();
                }
            } catch (IOException e) {
                warn(slug, earlier, e);
            }
        }
        return new CaseOrigins(parts, drills);
    }

    private static boolean haveSameCases(ProblemPackage before, ProblemPackage next, String name) throws IOException {
        Optional<Part> was = before.part(name);
        Optional<Part> is = next.part(name);
        return was.isPresent()
                && is.isPresent()
                && PackageFingerprints.ofCases(before, was.get()).equals(PackageFingerprints.ofCases(next, is.get()));
    }

    /** Returns the published revision, and then the newest that has passed. */
    private static List<Revision> candidates(String slug) {
        return Transactions.call(() -> Queries.select(Revision.class, """
                        select r.* from problems p join revisions r on r.problem_id = p.id
                        where p.slug = ?1 and r.id in (
                            p.published_revision_id,
                            (select max(id) from revisions where problem_id = p.id and status = 'PASSED'))
                        order by r.id = p.published_revision_id desc""", slug).list());
    }

    private ProblemPackage packageOf(Revision revision) throws IOException, InterruptedException {
        return programs.of(revision.id, Job.Urgency.REQUEST_WAITS).problem();
    }

    /** An unreadable revision is only logged, so that it cannot block the next one. */
    private static void warn(String slug, Revision earlier, IOException cause) {
        LOG.warnf("Nothing is kept from revision %d of %s, which cannot be read: %s", earlier.number, slug, cause);
    }
}
