package dev.umpire.grading;

import dev.umpire.judge.Bytes;
import dev.umpire.judge.CaseMaker;
import dev.umpire.judge.Outcome;
import dev.umpire.judge.OutputJudge;
import dev.umpire.judge.PackagePrograms;
import dev.umpire.judge.ProblemFault;
import dev.umpire.judge.Renewal;
import dev.umpire.judge.Verdict;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.jobs.Job;
import dev.umpire.platform.storage.Content;
import dev.umpire.platform.storage.ContentStore;
import dev.umpire.problem.Case;
import dev.umpire.problem.Problems;
import dev.umpire.problem.Revision;
import dev.umpire.problem.RevisionPrograms;
import dev.umpire.problemformat.Part;
import dev.umpire.problemformat.TestCase;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.Optional;
import org.jboss.logging.Logger;

/** Judges a stored output with a revision's programs. */
@Singleton
final class LateJudging {
    private static final Logger LOG = Logger.getLogger(LateJudging.class);

    private final Problems problems;
    private final RevisionPrograms programs;
    private final ContentStore contents;
    private final InstantSource clock;

    LateJudging(Problems problems, RevisionPrograms programs, ContentStore contents, InstantSource clock) {
        this.problems = problems;
        this.programs = programs;
        this.contents = contents;
        this.clock = clock;
    }

    /** Works in the scratch folder {@code folder}. */
    Judgement judge(Submission submission, Target target, Path folder)
            throws ProblemFault, IOException, InterruptedException {
        Case given = Transactions.call(() -> Case.findById(Attempt.<Attempt>findById(submission.attemptId).caseId));
        Path input = bytes(given.input).saveAs(folder.resolve("case.in"));
        if (target.answer() != null) {
            return byItsOwnRevision(submission, given, input, folder);
        }
        long newer = target.problem().revisionId();
        Renewal renewal = Renewal.of(programsOf(newer), given.part, input, folder);
        if (renewal instanceof Renewal.Renewed renewed) {
            return by(newer, submission, given.part, renewed.testCase(), folder);
        }
        Renewal.Refused refused = (Renewal.Refused) renewal;
        CaseMaker.Objection objection = refused.objection();
        // A validator that has been through no check may simply be broken, which must not bring back the old answer.
        if (objection != null
                && !objection.isExplicit()
                && Transactions.call(() -> Revision.<Revision>findById(newer).bundled)) {
            throw objection.asFault();
        }
        LOG.warnf(
                "Attempt %d is judged by an older revision, since the new one %s",
                target.attemptId(), refused.reason());
        Judgement old = byItsOwnRevision(submission, given, input, folder);
        return old.verdict == Verdict.AC || objection == null
                ? old
                : secondOpinion(newer, submission, given.part, input, folder).orElse(old);
    }

    /** The student cannot help an input that is no longer valid, and the old answer may be the very fault that was mended. */
    private Optional<Judgement> secondOpinion(
            long revisionId, Submission submission, String part, Path input, Path folder)
            throws IOException, InterruptedException {
        try {
            PackagePrograms lenient = programsOf(revisionId).withInputValidators(none -> false);
            return Renewal.of(lenient, part, input, folder) instanceof Renewal.Renewed renewed
                    ? Optional.of(by(revisionId, submission, part, renewed.testCase(), folder))
                            .filter(judgement -> judgement.verdict == Verdict.AC)
                    : Optional.empty();
        } catch (ProblemFault asItMayOnAnInvalidInput) {
            return Optional.empty();
        }
    }

    private Judgement byItsOwnRevision(Submission submission, Case given, Path input, Path folder)
            throws ProblemFault, IOException, InterruptedException {
        Part part = programsOf(given.revisionId).problem().part(given.part).orElseThrow();
        Path answer = bytes(given.answer).saveAs(folder.resolve("case.ans"));
        return by(given.revisionId, submission, given.part, part.caseOf(input, answer), folder);
    }

    private Judgement by(long revisionId, Submission submission, String part, TestCase testCase, Path folder)
            throws ProblemFault, IOException, InterruptedException {
        Outcome outcome = OutputJudge.judge(programsOf(revisionId), testCase, bytes(submission.content), folder);
        return Judgement.of(outcome, problems.outline(revisionId).part(part).orElseThrow(), clock.instant());
    }

    private PackagePrograms programsOf(long revisionId) throws IOException, InterruptedException {
        return programs.of(revisionId, Job.Urgency.VERDICT_WAITS);
    }

    private Bytes bytes(Content content) {
        return () -> contents.open(content);
    }
}
