package dev.umpire.grading.output;

import dev.umpire.grading.Renewals;
import dev.umpire.grading.attempt.Target;
import dev.umpire.grading.game.Move;
import dev.umpire.grading.submission.Judgement;
import dev.umpire.grading.submission.Kind;
import dev.umpire.grading.submission.Submission;
import dev.umpire.judge.Bytes;
import dev.umpire.judge.CaseMaker;
import dev.umpire.judge.Game;
import dev.umpire.judge.Outcome;
import dev.umpire.judge.OutputJudge;
import dev.umpire.judge.PackagePrograms;
import dev.umpire.judge.PartChange;
import dev.umpire.judge.ProblemFault;
import dev.umpire.judge.Renewal;
import dev.umpire.judge.Verdict;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.jobs.Job;
import dev.umpire.platform.storage.Content;
import dev.umpire.platform.storage.ContentStore;
import dev.umpire.problem.Problems;
import dev.umpire.problem.pool.Case;
import dev.umpire.problem.revision.RevisionPrograms;
import dev.umpire.problemformat.Part;
import dev.umpire.problemformat.testdata.TestCase;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.Optional;

/** Judges a stored output, or game, with a revision's programs. */
@Singleton
record QueuedJudging(
        Problems problems, RevisionPrograms programs, Renewals renewals, ContentStore contents, InstantSource clock) {
    private static final Job.Urgency URGENCY = Job.Urgency.VERDICT_WAITS;

    Judgement judge(Submission submission, Target target, Path folder)
            throws ProblemFault, IOException, InterruptedException {
        Case given = submission.givenCase();
        return submission.kind() instanceof Kind.Game
                ? ofGame(target, given, folder)
                : ofOutput(submission, target, given, folder);
    }

    /** Replays a game. One that broke off before it was decided cannot continue, so its JE is marked as settled. */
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
            return judgeBy(judging, submission, given.part, stored(given, judging, folder), folder);
        }
        Renewal renewal = renewals.of(given, judging, URGENCY, folder);
        if (renewal instanceof Renewal.Renewed renewed) {
            return judgeBy(judging, submission, given.part, renewed.testCase(), folder);
        }
        TestCase original = stored(given, given.revisionId, folder);
        if (renewal instanceof Renewal.Rejected rejected) {
            return onRejectedInput(submission, given, original, judging, folder)
                    .orElseGet(() -> Judgement.of(
                            undecided(rejected),
                            problems.outline(given.revisionId).chosenPart(given.part),
                            clock.instant()));
        }
        return judgeBy(given.revisionId, submission, given.part, original, folder);
    }

    /**
     * Judges an output whose input the newer revision rejects, or returns nothing if it cannot be decided.
     *
     * <p>Neither answer can be trusted alone. The old one may be the mistake that was fixed, and the new reference
     * solver need not be right on an invalid input. The newer revision judges if the input format is unchanged, and
     * otherwise the older one does. A verdict other than AC counts only if both revisions give the same answer.
     */
    private Optional<Judgement> onRejectedInput(
            Submission submission, Case given, TestCase original, long newer, Path folder)
            throws ProblemFault, IOException, InterruptedException {
        PartChange change = renewals.changeTo(given, newer, URGENCY);
        Part part = programsOf(newer).problem().part(given.part).orElseThrow();
        Optional<Path> answer = answerOf(newer, original.input(), part, folder);
        boolean same = answer.isPresent() && Bytes.of(answer.get()).hasSameContents(bytes(given.answer));
        if (!change.keepsInputFormat()) {
            return Optional.of(judgeBy(given.revisionId, submission, given.part, original, folder))
                    .filter(own -> own.verdict == Verdict.AC || (same && change.sameOutputValidation()));
        }
        return answer.isEmpty()
                ? Optional.empty()
                : Optional.of(judgeBy(
                                newer, submission, given.part, part.caseOf(original.input(), answer.get()), folder))
                        .filter(judgement -> judgement.verdict == Verdict.AC || same);
    }

    private Optional<Path> answerOf(long revisionId, Path input, Part part, Path folder)
            throws IOException, InterruptedException {
        try {
            return Optional.of(new CaseMaker(programsOf(revisionId), folder).answer(input, part.arguments()));
        } catch (ProblemFault expectedOnInvalidInput) {
            return Optional.empty();
        }
    }

    private static Outcome undecided(Renewal.Rejected rejected) {
        return new Outcome(
                Verdict.JE,
                "The problem has been changed, and your input no longer fits it, so this output cannot be judged. That"
                        + " costs no try. Give this attempt up and open a new one.",
                "The published revision " + rejected.reason());
    }

    /** Builds a test case from the stored input and answer, with the part's arguments in the given revision. */
    private TestCase stored(Case given, long revisionId, Path folder) throws IOException, InterruptedException {
        return programsOf(revisionId)
                .problem()
                .part(given.part)
                .orElseThrow()
                .caseOf(
                        bytes(given.input).saveAs(folder.resolve("stored.in")),
                        bytes(given.answer).saveAs(folder.resolve("stored.ans")));
    }

    private Judgement judgeBy(long revisionId, Submission submission, String part, TestCase testCase, Path folder)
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
