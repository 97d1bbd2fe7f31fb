package dev.umpire.grading.submission;

import dev.umpire.account.Caller;
import dev.umpire.contest.Contest;
import dev.umpire.course.GradeChanged;
import dev.umpire.course.GradeLog;
import dev.umpire.grading.Access;
import dev.umpire.grading.Placement;
import dev.umpire.judge.Outcome;
import dev.umpire.judge.Verdict;
import dev.umpire.judge.source.PartResult;
import dev.umpire.judge.source.ProgramReport;
import dev.umpire.judge.source.ProgramResult;
import dev.umpire.platform.Fields;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Transactions;
import dev.umpire.problem.Outline;
import dev.umpire.problem.Problems;
import jakarta.enterprise.event.Event;
import jakarta.inject.Singleton;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lets staff settle a JE that retries cannot resolve. */
@Singleton
public record Settlements(
        Submissions submissions,
        Access access,
        Problems problems,
        JudgementWriter writer,
        Event<GradeChanged> changes,
        InstantSource clock) {
    /**
     * The staff's decision on a JE.
     *
     * @param verdict {@code AC} for full points, {@code WA} for none, or {@code JE} to let the error stand at no cost
     * @param reason shown to staff and in the log, but not to the student
     */
    public record Settlement(
            @Nullable String verdict, @Nullable String reason) {}

    public SubmissionView settle(Caller caller, long id, Settlement request) {
        Submission submission = submissions.stored(caller, id);
        Placement placement = submission.placement;
        if (!access.isStaff(caller, placement)) {
            throw Refusal.forbidden("Only the staff of its problem or its contest may settle a submission.");
        }
        Verdict verdict = verdict(Fields.required("verdict", request.verdict()));
        String reason = Fields.required("reason", GradeLog.reason(request.reason()));
        Judgement error = Transactions.call(() -> Judgement.currentOf(id))
                .orElseThrow(() -> Refusal.wrongState("Submission " + id + " is still being judged."));
        Outline revision = problems.outline(error.revisionId);
        String decision = decision(verdict);
        Outcome outcome = new Outcome(
                verdict, "The judge failed on this submission, and staff " + decision, "Settled by staff: " + reason);
        Instant now = clock.instant();
        Judgement judgement = submission.kind() instanceof Kind.Program
                ? Judgement.of(onEveryPart(outcome, revision), revision.revisionId(), now)
                : Judgement.of(outcome, revision.chosenPart(submission.kind().part()), now);
        judgement.settled = true;
        judgement.hintPending = false;
        String what = "submission " + id + " to " + revision.title();
        GradeChanged.Affected student = new GradeChanged.Affected(
                placement.participantId(),
                "The judge error of " + what + " was settled as " + verdict + ".",
                new GradeChanged.Notice(
                        placement.problemId(), "The judge failed on your " + what + ", and staff " + decision));
        boolean stored = writer.add(
                submission,
                judgement,
                null,
                () -> changes.fire(new GradeChanged(
                        Contest.logSubject(placement.slot().contest()), caller, "settle", reason, List.of(student))));
        SubmissionView view = submissions.get(caller, id);
        if (!stored) {
            throw Refusal.wrongState("Submission " + id
                    + (view.verdict() == Verdict.JE
                            ? " has already been settled as JE."
                            : " has the verdict " + view.verdict() + ". Only a JE can be settled."));
        }
        return view;
    }

    private static Verdict verdict(String given) {
        return Stream.of(Verdict.AC, Verdict.WA, Verdict.JE)
                .filter(verdict -> verdict.name().equals(given.toUpperCase(Locale.ROOT)))
                .findFirst()
                .orElseThrow(() ->
                        Refusal.invalidField("verdict", "must be AC, WA or JE, not " + Refusal.quote(given) + "."));
    }

    private static String decision(Verdict verdict) {
        return switch (verdict) {
            case AC -> "have accepted it.";
            case WA -> "have marked it wrong. That costs no try.";
            default -> "have closed it without a verdict. It earns no points, and costs no try and no penalty.";
        };
    }

    private static ProgramResult onEveryPart(Outcome outcome, Outline revision) {
        Verdict verdict = outcome.verdict();
        List<PartResult> parts = revision.parts().stream()
                .map(part ->
                        new PartResult(part.name(), verdict, verdict == Verdict.AC ? part.points() : BigDecimal.ZERO))
                .toList();
        return new ProgramResult(outcome, parts, new ProgramReport(null, List.of(), 0, null));
    }
}
