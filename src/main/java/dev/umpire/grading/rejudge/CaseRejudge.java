package dev.umpire.grading.rejudge;

import dev.umpire.grading.Renewals;
import dev.umpire.grading.game.Move;
import dev.umpire.grading.submission.Judgement;
import dev.umpire.judge.Bytes;
import dev.umpire.judge.Game;
import dev.umpire.judge.Outcome;
import dev.umpire.judge.OutputJudge;
import dev.umpire.judge.PackagePrograms;
import dev.umpire.judge.ProblemFault;
import dev.umpire.judge.Renewal;
import dev.umpire.judge.ValidatorSeries;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.jobs.Job;
import dev.umpire.platform.storage.Content;
import dev.umpire.platform.storage.ContentStore;
import dev.umpire.problem.Outline;
import dev.umpire.problem.PartOutline;
import dev.umpire.problem.pool.Case;
import dev.umpire.problem.revision.RevisionPrograms;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.problemformat.testdata.TestCase;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Rejudges the outputs for one case, on the input that the student was given. It is thread-safe. */
final class CaseRejudge {
    /** An output with its current judgement. */
    record Judged(Judgement judgement, Content output, long accountId) {}

    private final Outline revision;
    private final RevisionPrograms programs;
    private final ContentStore contents;
    private final Renewals renewals;

    CaseRejudge(Outline revision, RevisionPrograms programs, ContentStore contents) {
        this.revision = revision;
        this.programs = programs;
        this.contents = contents;
        this.renewals = new Renewals(programs, contents);
    }

    /** Returns one proposal for each judgement, using {@code folder} for scratch files. */
    List<Proposals.Draft> propose(Case given, List<Judged> due, Path folder) throws IOException, InterruptedException {
        PackagePrograms judging = programs.of(revision.revisionId(), Job.Urgency.BACKGROUND);
        Renewal renewal;
        try {
            renewal = renewals.of(given, revision.revisionId(), Job.Urgency.BACKGROUND, folder);
        } catch (ProblemFault fault) {
            return keepAll(due, judgeError(fault));
        }
        if (renewal instanceof Renewal.Refused refused) {
            return keepAll(due, refused.reason());
        }
        TestCase testCase = ((Renewal.Renewed) renewal).testCase();
        if (given.isGame()) {
            return List.of(ofGame(judging, given, testCase, due.get(0).judgement(), folder));
        }
        boolean sameQuestion =
                validatesAlike(judging, given) && Bytes.of(testCase.answer()).hasSameContents(bytes(given.answer));
        PartOutline part = revision.part(given.part).orElseThrow();
        List<Proposals.Draft> proposals = new ArrayList<>();
        // The members of a team share a case, but never a validator's sandbox.
        for (List<Judged> ofOneStudent :
                due.stream().collect(Collectors.groupingBy(Judged::accountId)).values()) {
            try (ValidatorSeries validators = new ValidatorSeries(judging, folder)) {
                for (Judged judged : ofOneStudent) {
                    Judgement before = judged.judgement();
                    try {
                        Outcome outcome = sameQuestion && before.revisionId == given.revisionId
                                ? new Outcome(before.verdict, before.message, before.staffMessage)
                                : OutputJudge.judge(validators.programs(), testCase, bytes(judged.output()), folder);
                        proposals.add(new Proposals.Draft(before, Judgement.of(outcome, part, before.judgedAt), null));
                    } catch (ProblemFault fault) {
                        proposals.add(keep(before, judgeError(fault)));
                    }
                }
            }
        }
        return proposals;
    }

    private Proposals.Draft ofGame(
            PackagePrograms judging, Case given, TestCase testCase, Judgement before, Path folder)
            throws IOException, InterruptedException {
        try {
            return Game.judgeAgain(judging, testCase, Transactions.call(() -> Move.transcript(given)), folder)
                    .map(outcome -> new Proposals.Draft(
                            before, Judgement.of(outcome, revision.chosenPart(given.part), before.judgedAt), null))
                    .orElseGet(() ->
                            keep(before, "replies otherwise to these moves, so the game would have gone another way"));
        } catch (ProblemFault fault) {
            return keep(before, judgeError(fault));
        }
    }

    /**
     * Tells whether the package's validator is unchanged, so that old verdicts can be reused. Starting it for each of
     * ten thousand outputs would take longer than the rest of the rejudge. A validator that gives scores is always run
     * again, because its raw scores were not stored.
     */
    private boolean validatesAlike(PackagePrograms judging, Case given) throws IOException, InterruptedException {
        ProblemPackage now = judging.problem();
        return !now.validators().output().isEmpty()
                && !now.type().validatorScores()
                && !programs.of(given.revisionId, Job.Urgency.BACKGROUND)
                        .problem()
                        .type()
                        .validatorScores()
                && renewals.changeTo(given, revision.revisionId(), Job.Urgency.BACKGROUND)
                        .sameOutputValidation();
    }

    private static String judgeError(ProblemFault fault) {
        return Outcome.readable("gives JE: " + fault.getMessage());
    }

    private List<Proposals.Draft> keepAll(List<Judged> due, String reason) {
        return due.stream().map(judged -> keep(judged.judgement(), reason)).toList();
    }

    private Proposals.Draft keep(Judgement before, String reason) {
        return Proposals.Draft.keep(before, revision, reason);
    }

    private Bytes bytes(Content content) {
        return () -> contents.open(content);
    }
}
