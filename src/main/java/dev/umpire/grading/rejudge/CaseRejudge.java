package dev.umpire.grading.rejudge;

import dev.umpire.grading.Judgement;
import dev.umpire.grading.Move;
import dev.umpire.judge.Bytes;
import dev.umpire.judge.Game;
import dev.umpire.judge.Outcome;
import dev.umpire.judge.OutputJudge;
import dev.umpire.judge.PackagePrograms;
import dev.umpire.judge.ProblemFault;
import dev.umpire.judge.Renewal;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.jobs.Job;
import dev.umpire.platform.storage.Content;
import dev.umpire.platform.storage.ContentStore;
import dev.umpire.problem.Case;
import dev.umpire.problem.Outline;
import dev.umpire.problem.PartOutline;
import dev.umpire.problem.PoolId;
import dev.umpire.problem.RevisionPrograms;
import dev.umpire.problemformat.Mode;
import dev.umpire.problemformat.Part;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.problemformat.TestCase;
import dev.umpire.problemformat.Validators;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.lang3.StringUtils;

/** Judges the outputs for one case again, on the input that their student was given. It may serve several threads. */
final class CaseRejudge {
    /** An output with its current judgement. */
    record Judged(Judgement judgement, Content output) {}

    /** What has stayed the same about one part between the revision that made a case and the one that judges. */
    private record Sameness(boolean inputValidation, boolean outputValidation) {}

    private final Outline revision;
    private final RevisionPrograms programs;
    private final ContentStore contents;
    private final Map<PoolId, Sameness> sameness = new ConcurrentHashMap<>();

    CaseRejudge(Outline revision, RevisionPrograms programs, ContentStore contents) {
        this.revision = revision;
        this.programs = programs;
        this.contents = contents;
    }

    /** One proposal for each of the judgements. Works in the scratch folder {@code folder}. */
    List<Proposals.Proposal> propose(Case given, List<Judged> due, Path folder)
            throws IOException, InterruptedException {
        PackagePrograms judging = programs.of(revision.revisionId(), Job.Urgency.BACKGROUND);
        Sameness same = sameness(judging, new PoolId(given.revisionId, given.part));
        Renewal renewal;
        try {
            renewal = Renewal.of(
                    judging.withInputValidators(validator -> !same.inputValidation()),
                    given.opening == null ? Mode.OUTPUT : Mode.PLAY,
                    given.part,
                    bytes(given.input).saveAs(folder.resolve("case.in")),
                    folder);
        } catch (ProblemFault fault) {
            return keepAll(due, judgeError(fault));
        }
        if (renewal instanceof Renewal.Refused refused) {
            return keepAll(due, refused.reason());
        }
        TestCase testCase = ((Renewal.Renewed) renewal).testCase();
        if (given.opening != null) {
            return List.of(ofGame(judging, given, testCase, due.get(0).judgement(), folder));
        }
        boolean sameQuestion =
                same.outputValidation() && Bytes.of(testCase.answer()).hasSameContents(bytes(given.answer));
        PartOutline part = revision.part(given.part).orElseThrow();
        List<Proposals.Proposal> proposals = new ArrayList<>();
        for (Judged judged : due) {
            Judgement before = judged.judgement();
            try {
                Outcome outcome = sameQuestion && before.revisionId == given.revisionId
                        ? new Outcome(before.verdict, before.message, before.staffMessage)
                        : OutputJudge.judge(judging, testCase, bytes(judged.output()), folder);
                proposals.add(new Proposals.Proposal(before, Judgement.of(outcome, part, before.judgedAt), null));
            } catch (ProblemFault fault) {
                proposals.add(keep(before, judgeError(fault)));
            }
        }
        return proposals;
    }

    private Proposals.Proposal ofGame(
            PackagePrograms judging, Case given, TestCase testCase, Judgement before, Path folder)
            throws IOException, InterruptedException {
        try {
            return Game.judgeAgain(judging, testCase, Transactions.call(() -> Move.transcript(given)), folder)
                    .map(outcome -> new Proposals.Proposal(
                            before, Judgement.of(outcome, revision.chosenPart(given.part), before.judgedAt), null))
                    .orElseGet(() ->
                            keep(before, "replies otherwise to these moves, so the game would have gone another way"));
        } catch (ProblemFault fault) {
            return keep(before, judgeError(fault));
        }
    }

    /**
     * A validator that has not changed would say what it said before, and starting it again for each of ten thousand
     * outputs would take longer than all the rest. One that gives scores is asked anyway, since they were not kept.
     */
    private Sameness sameness(PackagePrograms judging, PoolId origin) throws IOException, InterruptedException {
        Sameness known = sameness.get(origin);
        if (known == null) {
            ProblemPackage old =
                    programs.of(origin.revisionId(), Job.Urgency.BACKGROUND).problem();
            ProblemPackage now = judging.problem();
            boolean sameArguments = old.part(origin.part())
                    .map(Part::arguments)
                    .equals(now.part(origin.part()).map(Part::arguments));
            known = new Sameness(
                    sameArguments && judging.hasSame(Validators::input, old),
                    sameArguments
                            && !now.validators().output().isEmpty()
                            && !now.type().validatorScores()
                            && !old.type().validatorScores()
                            && judging.hasSame(Validators::output, old));
            sameness.put(origin, known);
        }
        return known;
    }

    private static String judgeError(ProblemFault fault) {
        return Outcome.readable("gives JE: " + fault.getMessage());
    }

    private List<Proposals.Proposal> keepAll(List<Judged> due, String reason) {
        return due.stream().map(judged -> keep(judged.judgement(), reason)).toList();
    }

    private Proposals.Proposal keep(Judgement before, String reason) {
        return Proposals.Proposal.keep(
                before, StringUtils.abbreviate("Revision " + revision.revision() + " " + reason, 500));
    }

    private Bytes bytes(Content content) {
        return () -> contents.open(content);
    }
}
