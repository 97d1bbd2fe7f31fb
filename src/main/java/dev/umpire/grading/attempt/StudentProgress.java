package dev.umpire.grading.attempt;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.umpire.account.Caller;
import dev.umpire.contest.Admissions;
import dev.umpire.contest.Allowance;
import dev.umpire.contest.Contest;
import dev.umpire.grading.Placement;
import dev.umpire.grading.StorageQuota;
import dev.umpire.grading.program.ProgramCap;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.uptime.Heartbeat;
import dev.umpire.problem.Outline;
import dev.umpire.problem.PartOutline;
import dev.umpire.problem.Problems;
import dev.umpire.problem.ShownRevision;
import dev.umpire.problemformat.Mode;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Tells a student where they stand with a problem, by the rules that would open their next attempt. */
@Singleton
public record StudentProgress(
        Problems problems, Admissions admissions, StorageQuota quota, Heartbeat heartbeat, InstantSource clock) {
    /**
     * One student on one problem.
     *
     * @param contest the one in which their work would count; null for practice
     * @param obstacle why they can open no attempt now; null when they can
     * @param programObstacle why no program of theirs would be taken now; null when one would
     * @param programsLeft null for no limit
     */
    public record ProblemProgress(
            @Nullable String contest,
            @Schema(implementation = String.class) @Nullable Refusal obstacle,
            @Schema(implementation = String.class) @Nullable Refusal programObstacle,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Long programsLeft,

            List<PartProgress> parts) {}

    /**
     * One student on one part.
     *
     * @param attempt their newest; null before the first, and when the contest does not admit them
     * @param attemptsLeft null for no limit
     * @param windowSeconds their own time to answer an input; null for no limit
     */
    public record PartProgress(
            String name,
            boolean solved,
            @Nullable AttemptView attempt,
            @Nullable Long attemptsLeft,
            @Nullable Long windowSeconds) {}

    /** The last two are query parameters. Refuses with 409 when several contests could be meant. */
    public ProblemProgress of(Caller caller, String slug, @Nullable String contestSlug, @Nullable String revision) {
        // An outage that has just ended may give an attempt back.
        heartbeat.catchUp();
        ShownRevision shown = problems.shown(Optional.of(caller), slug, revision);
        return Transactions.call(() -> {
            Optional<Admissions.Claim> claim = admissions.claim(caller, shown, contestSlug, clock.instant());
            return withQuota(
                    caller,
                    shown.outline(),
                    StorageQuota.Purpose.of(claim.map(Admissions.Claim::contest).orElse(null)),
                    claim.map(found -> inContest(caller, shown, found)).orElseGet(() -> inPractice(caller, shown)));
        });
    }

    /** A full quota is an obstacle where there is no other. It does not stand in the way of an attempt that is open. */
    private ProblemProgress withQuota(
            Caller caller, Outline problem, StorageQuota.Purpose purpose, ProblemProgress progress) {
        long used = quota.used(caller.accountId(), purpose);
        boolean needsInput = problem.handsOutCases() && !hasOpenAttempt(progress.parts());
        return new ProblemProgress(
                progress.contest(),
                progress.obstacle() == null && needsInput
                        ? quota.inputObstacle(used, purpose, problem.parts())
                        : progress.obstacle(),
                progress.programObstacle() == null ? quota.programObstacle(used, purpose) : progress.programObstacle(),
                progress.programsLeft(),
                progress.parts());
    }

    private ProblemProgress inPractice(Caller caller, ShownRevision shown) {
        Refusal obstacle = admissions.obstacleToPractice(caller, shown);
        List<PartProgress> parts = parts(caller, shown, null);
        return new ProblemProgress(null, hasOpenAttempt(parts) ? null : obstacle, obstacle, null, parts);
    }

    private static boolean hasOpenAttempt(List<PartProgress> parts) {
        return parts.stream()
                .anyMatch(part -> part.attempt() != null && part.attempt().state() == AttemptState.OPEN);
    }

    private ProblemProgress inContest(Caller caller, ShownRevision shown, Admissions.Claim claim) {
        Contest contest = claim.contest();
        Refusal programObstacle;
        Long programsLeft = null;
        try {
            Admissions.Admission admission = admissions.admit(caller, claim, shown, Mode.SOURCE, clock.instant());
            programsLeft = ProgramCap.left(caller, shown.outline().problemId(), admission, 0);
            programObstacle = Objects.equals(programsLeft, 0L) ? ProgramCap.reached(contest, shown.outline()) : null;
        } catch (Refusal obstacle) {
            programObstacle = obstacle;
        }
        try {
            Admissions.Admission admission =
                    admissions.admit(caller, claim, shown, shown.outline().modeOfAttempts(), clock.instant());
            return new ProblemProgress(
                    contest.slug, null, programObstacle, programsLeft, parts(caller, shown, admission));
        } catch (Refusal obstacle) {
            Set<String> solved = SolvedParts.of(caller.participantId(), shown, contest.id);
            List<PartProgress> closed = shown.outline().parts().stream()
                    .map(part -> new PartProgress(part.name(), solved.contains(part.name()), null, null, null))
                    .toList();
            return new ProblemProgress(contest.slug, obstacle, programObstacle, programsLeft, closed);
        }
    }

    /** The admission is null for practice. */
    private List<PartProgress> parts(Caller caller, ShownRevision shown, Admissions.@Nullable Admission admission) {
        Placement placement = Placement.of(caller, shown, admission);
        Set<String> solved = SolvedParts.of(placement.participantId(), shown, placement.contestId());
        Allowance allowance = admission == null ? null : admission.allowance();
        String contest = admission == null ? null : admission.contest().slug;
        List<PartProgress> parts = new ArrayList<>();
        for (PartOutline part : shown.outline().parts()) {
            Duration window = part.window();
            parts.add(new PartProgress(
                    part.name(),
                    solved.contains(part.name()),
                    Attempt.latest(placement, part.name(), shown)
                            .map(attempt ->
                                    AttemptView.of(attempt, shown.outline().slug(), contest, clock.instant()))
                            .orElse(null),
                    allowance == null
                            ? null
                            : Math.max(0, allowance.attempts() - Attempt.countUsed(placement, part.name())),
                    window == null ? null : (allowance == null ? window : allowance.stretch(window)).toSeconds()));
        }
        return parts;
    }
}
