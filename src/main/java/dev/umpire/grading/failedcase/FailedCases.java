package dev.umpire.grading.failedcase;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.umpire.account.Caller;
import dev.umpire.contest.Contest;
import dev.umpire.grading.Access;
import dev.umpire.grading.Placement;
import dev.umpire.grading.submission.Judgement;
import dev.umpire.grading.submission.Submissions;
import dev.umpire.judge.Excerpt;
import dev.umpire.judge.Verdict;
import dev.umpire.judge.source.ProgramReport;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.StoredJson;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.jobs.Jobs;
import dev.umpire.platform.storage.Content;
import dev.umpire.platform.storage.ContentStore;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** Gives staff the case on which a program failed, as far as the problem's owners have let them. */
@Singleton
public record FailedCases(
        Submissions submissions,
        Access access,
        ContentStore contents,
        Jobs jobs,
        CopyCaseJob job,
        InstantSource clock) {
    private static final int FIRST_LINES = 12;

    private static final String WITHHELD = "This case is secret, and no owner of the problem has listed it in this"
            + " contest, so its staff see only samples and drills. An owner who teaches here can change that by"
            + " saving the contest's settings.";

    /** The failed case, with its copy once there is one. */
    private record Found(
            int number, ProgramReport.Line line, @Nullable CopiedCase copy, boolean isWithheld) {}

    /** The case that the judgement of a rejected program names. Empty for any other judgement. */
    public static Optional<ProgramReport.Line> lineOf(Judgement judgement) {
        List<ProgramReport.Line> failed = linesOf(judgement).stream()
                .filter(line -> judgement.verdict != Verdict.AC && line.verdict() == judgement.verdict)
                .toList();
        String named = requireNonNullElse(judgement.staffMessage, "");
        return failed.stream()
                .filter(line -> named.startsWith(line.name() + ": "))
                .findFirst()
                .or(() -> failed.stream().findFirst());
    }

    private static List<ProgramReport.Line> linesOf(Judgement judgement) {
        return judgement.cases == null
                ? List.of()
                : StoredJson.read(judgement.cases, ProgramReport.class).cases();
    }

    /** Empty unless the submission is a program that failed a case. Asking has the case fetched. */
    public Optional<FailedCaseView> of(Caller caller, long id) {
        return find(caller, id).map(found -> Uncheck.get(() -> view(found)));
    }

    private FailedCaseView view(Found found) throws IOException {
        CopiedCase copy = found.isWithheld() ? null : found.copy();
        Content input = copy == null ? null : copy.input;
        Content answer = copy == null ? null : copy.answer;
        return new FailedCaseView(
                found.number(),
                found.line().name(),
                found.line().verdict(),
                found.copy() == null,
                found.isWithheld() ? WITHHELD : copy == null ? null : copy.failure,
                input == null ? null : Excerpt.start(() -> contents.open(input), FIRST_LINES),
                input == null ? null : input.size(),
                answer == null ? null : Excerpt.start(() -> contents.open(answer), FIRST_LINES),
                answer == null ? null : answer.size());
    }

    public Content input(Caller caller, long id) {
        return requireNonNull(whole(caller, id).input);
    }

    public Content answer(Caller caller, long id) {
        return requireNonNull(whole(caller, id).answer);
    }

    static Refusal none(long id) {
        return Refusal.wrongState("Submission " + id + " is not a program that failed on a case.");
    }

    private CopiedCase whole(Caller caller, long id) {
        Found found = find(caller, id).orElseThrow(() -> none(id));
        CopiedCase copy = found.copy();
        if (copy == null) {
            throw Refusal.unavailable("The case is being fetched. Ask again in a moment.", Duration.ofSeconds(1));
        }
        if (found.isWithheld()) {
            throw Refusal.forbidden(WITHHELD);
        }
        if (copy.failure != null) {
            throw Refusal.wrongState("The case cannot be made. " + copy.failure);
        }
        return copy;
    }

    private Optional<Found> find(Caller caller, long id) {
        Placement work = submissions.stored(caller, id).placement;
        if (!access.isStaff(caller, work)) {
            throw Refusal.notFound("Only staff see the case on which a program failed.");
        }
        return Transactions.call(() -> Judgement.currentOf(id))
                .flatMap(judgement -> lineOf(judgement).map(line -> {
                    CopiedCase copy = copyOf(judgement.revisionId, line.name());
                    boolean isWithheld = copy != null && !copy.isPublic && !maySeeSecrets(caller, work);
                    return new Found(linesOf(judgement).indexOf(line) + 1, line, copy, isWithheld);
                }));
    }

    private @Nullable CopiedCase copyOf(long revisionId, String name) {
        Optional<CopiedCase> copy = CopiedCase.of(revisionId, name, clock.instant());
        if (copy.isEmpty()) {
            jobs.add(job, CopyCaseJob.key(revisionId, name));
            jobs.wake(job);
        }
        return copy.orElse(null);
    }

    /**
     * Any instructor may list a public problem, and may put its owner on their course's staff without asking. So only an
     * owner's own listing opens the secret cases to a contest's staff.
     */
    private boolean maySeeSecrets(Caller staff, Placement work) {
        return access.isStaff(staff, work.problemId())
                || Transactions.call(
                        () -> Contest.<Contest>findById(work.contestId()).wasLent(work.problemId()));
    }
}
