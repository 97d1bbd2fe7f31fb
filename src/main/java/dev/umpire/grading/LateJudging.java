package dev.umpire.grading;

import dev.umpire.judge.Bytes;
import dev.umpire.judge.CaseMaker;
import dev.umpire.judge.Game;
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
import dev.umpire.problem.RevisionPrograms;
import dev.umpire.problemformat.TestCase;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.Optional;

/** Judges a stored output, or game, with a revision's programs. */
@Singleton
final class LateJudging {
    private static final Job.Urgency URGENCY = Job.Urgency.VERDICT_WAITS;

    private final Problems problems;
    private final RevisionPrograms programs;
    private final Renewals renewals;
    private final ContentStore contents;
    private final InstantSource clock;

    LateJudging(
            Problems problems,
            RevisionPrograms programs,
            Renewals renewals,
            ContentStore contents,
            InstantSource clock) {
        this.problems = problems;
        this.programs = programs;
        this.renewals = renewals;
        this.contents = contents;
        this.clock = clock;
    }

    /** Works in the scratch folder {@code folder}. */
    Judgement judge(Submission submission, Target target, Path folder)
            throws ProblemFault, IOException, InterruptedException {
        Case given = Transactions.call(() -> Case.findById(Attempt.<Attempt>findById(submission.attemptId).caseId));
        return given.opening == null ? ofOutput(submission, target, given, folder) : ofGame(target, given, folder);
    }

    /** A game that broke off before it was decided cannot go on, so its JE is settled. */
    private Judgement ofGame(Target target, Case given, Path folder)
            throws ProblemFault, IOException, InterruptedException {
        long revisionId = renewals.playing(given, target.problem().revisionId(), URGENCY, folder);
        Optional<Outcome> outcome = Game.judgeAgain(
                programsOf(revisionId),
                stored(given, revisionId, folder),
                Transactions.call(() -> Move.transcript(given)),
                folder);
        Judgement judgement = Judgement.of(
                outcome.orElseGet(() -> new Outcome(
                        Verdict.JE,
                        "The judge failed before this game was decided, through no fault of yours. It does not count"
                                + " against you: open a new attempt.",
                        null)),
                problems.outline(revisionId).chosenPart(given.part),
                clock.instant());
        judgement.settled = outcome.isEmpty();
        return judgement;
    }

    private Judgement ofOutput(Submission submission, Target target, Case given, Path folder)
            throws ProblemFault, IOException, InterruptedException {
        long judging = target.problem().revisionId();
        if (target.answer() != null) {
            return by(judging, submission, given.part, stored(given, judging, folder), folder);
        }
        Renewal renewal = renewals.of(given, judging, URGENCY, folder);
        if (renewal instanceof Renewal.Renewed renewed) {
            return by(judging, submission, given.part, renewed.testCase(), folder);
        }
        TestCase original = stored(given, given.revisionId, folder);
        Judgement own = by(given.revisionId, submission, given.part, original, folder);
        if (renewal instanceof Renewal.Rejected rejected
                && own.verdict != Verdict.AC
                && !isUndisputed(given, original, judging, folder)) {
            return Judgement.of(
                    undecided(rejected), problems.outline(given.revisionId).chosenPart(given.part), clock.instant());
        }
        return own;
    }

    /**
     * The old answer to an invalid input may be the very fault that was mended. So it fails an output only if the newer
     * revision has the same answer, and would compare in the same way.
     */
    private boolean isUndisputed(Case given, TestCase original, long newer, Path folder)
            throws IOException, InterruptedException {
        if (!renewals.changeTo(given, newer, URGENCY).sameOutputValidation()) {
            return false;
        }
        try {
            Path answer = new CaseMaker(programsOf(newer), folder).answer(original.input(), original.arguments());
            return Bytes.of(answer).hasSameContents(bytes(given.answer));
        } catch (ProblemFault asItMayOnAnInvalidInput) {
            return false;
        }
    }

    private static Outcome undecided(Renewal.Rejected rejected) {
        return new Outcome(
                Verdict.JE,
                "The problem has been changed, and your input no longer fits it, so this output cannot be judged. That"
                        + " costs no try. Give this attempt up and open a new one.",
                "The published revision " + rejected.reason());
    }

    /** The case's stored input and answer, with the arguments that its part has in this revision. */
    private TestCase stored(Case given, long revisionId, Path folder) throws IOException, InterruptedException {
        return programsOf(revisionId)
                .problem()
                .part(given.part)
                .orElseThrow()
                .caseOf(
                        bytes(given.input).saveAs(folder.resolve("stored.in")),
                        bytes(given.answer).saveAs(folder.resolve("stored.ans")));
    }

    private Judgement by(long revisionId, Submission submission, String part, TestCase testCase, Path folder)
            throws ProblemFault, IOException, InterruptedException {
        Outcome outcome = OutputJudge.judge(programsOf(revisionId), testCase, bytes(submission.content), folder);
        return Judgement.of(outcome, problems.outline(revisionId).part(part).orElseThrow(), clock.instant());
    }

    private PackagePrograms programsOf(long revisionId) throws IOException, InterruptedException {
        return programs.of(revisionId, URGENCY);
    }

    private Bytes bytes(Content content) {
        return () -> contents.open(content);
    }
}
