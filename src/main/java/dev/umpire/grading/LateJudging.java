package dev.umpire.grading;

import dev.umpire.judge.Bytes;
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
import dev.umpire.problemformat.Part;
import dev.umpire.problemformat.TestCase;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.Optional;

/** Judges a stored output, or game, with a revision's programs. */
@Singleton
final class LateJudging {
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

    /** Works in the scratch folder {@code folder}. Empty for a game that broke off before it was decided. */
    Optional<Judgement> judge(Submission submission, Target target, Path folder)
            throws ProblemFault, IOException, InterruptedException {
        Case given = Transactions.call(() -> Case.findById(Attempt.<Attempt>findById(submission.attemptId).caseId));
        Path input = bytes(given.input).saveAs(folder.resolve("case.in"));
        return given.opening == null
                ? Optional.of(ofOutput(submission, target, given, input, folder))
                : ofGame(target, given, input, folder);
    }

    private Optional<Judgement> ofGame(Target target, Case given, Path input, Path folder)
            throws ProblemFault, IOException, InterruptedException {
        PackagePrograms judging = programsOf(target.problem().revisionId());
        TestCase testCase = judging.problem()
                .part(given.part)
                .orElseThrow()
                .caseOf(input, Files.createFile(folder.resolve("case.ans")));
        return Game.judgeAgain(judging, testCase, Transactions.call(() -> Move.transcript(given)), folder)
                .map(outcome -> Judgement.of(outcome, target.part(), clock.instant()));
    }

    private Judgement ofOutput(Submission submission, Target target, Case given, Path input, Path folder)
            throws ProblemFault, IOException, InterruptedException {
        if (target.answer() != null) {
            return byItsOwnRevision(submission, given, input, folder);
        }
        long newer = target.problem().revisionId();
        Renewal renewal = Renewal.of(programsOf(newer), given.part, input, folder);
        if (renewal instanceof Renewal.Renewed renewed) {
            return by(newer, submission, given.part, renewed.testCase(), folder);
        }
        if (renewal instanceof Renewal.Rejected rejected) {
            return onRejectedInput(newer, submission, given, input, folder)
                    .orElseGet(() -> Judgement.of(undecided(rejected), target.part(), clock.instant()));
        }
        return byItsOwnRevision(submission, given, input, folder);
    }

    /**
     * Neither answer can be trusted by itself: the old one may be the very fault that was mended, and the new reference
     * need not be right on an input that its revision rejects. So this is empty unless the two answers are the same, or
     * the output agrees with the new one.
     */
    private Optional<Judgement> onRejectedInput(
            long revisionId, Submission submission, Case given, Path input, Path folder)
            throws IOException, InterruptedException {
        try {
            PackagePrograms lenient = programsOf(revisionId).withInputValidators(none -> false);
            TestCase renewed = ((Renewal.Renewed) Renewal.of(lenient, given.part, input, folder)).testCase();
            boolean same = Bytes.of(renewed.answer()).hasSameContents(bytes(given.answer));
            return Optional.of(by(revisionId, submission, given.part, renewed, folder))
                    .filter(judgement -> same || judgement.verdict == Verdict.AC);
        } catch (ProblemFault asItMayOnAnInvalidInput) {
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
