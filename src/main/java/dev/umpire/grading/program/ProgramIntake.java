package dev.umpire.grading.program;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.account.Caller;
import dev.umpire.contest.Admissions;
import dev.umpire.contest.ContestLanguages;
import dev.umpire.grading.Outdated;
import dev.umpire.grading.Placement;
import dev.umpire.grading.StorageQuota;
import dev.umpire.grading.submission.Kind;
import dev.umpire.grading.submission.NewSubmission;
import dev.umpire.grading.submission.SubmissionWriter;
import dev.umpire.grading.submission.Upload;
import dev.umpire.platform.Batches;
import dev.umpire.platform.RateLimit;
import dev.umpire.platform.RateLimits;
import dev.umpire.platform.Saved;
import dev.umpire.platform.Slugs;
import dev.umpire.platform.Sql;
import dev.umpire.platform.Transactions;
import dev.umpire.problem.AvailableLanguages;
import dev.umpire.problem.Outline;
import dev.umpire.problem.Problem;
import dev.umpire.problem.ShownRevision;
import dev.umpire.problemformat.Mode;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Admits a program to its contest and stores it, once for each retry key. */
@Singleton
final class ProgramIntake {
    /** A request to submit a program. The contest is empty when the request names none. */
    private record Request(Caller caller, ShownRevision shown, String contest, SentProgram sent, Upload text) {}

    /**
     * Finds the submissions that a request is a retry of. A request that names no contest matches a submission in any
     * contest, since the implied contest may have ended before the retry. Likewise, a trial submission still matches
     * after its revision was published.
     */
    private static final String SAME_KEY = """
            select s.id from submissions s left join contests k on k.id = s.contest_id
            where (s.account_id, s.retry_key, s.digest, s.problem_id, s.language) = (?, ?, ?, ?, ?)
              and ? in ('', k.slug) and (s.trial_revision_id = ? or (s.trial_revision_id is null and ?))
            order by s.id desc""";

    private final Admissions admissions;
    private final AvailableLanguages languages;
    private final SubmissionWriter writer;
    private final ProgramQueue queue;
    private final JudgeProgramJob job;
    private final RateLimit rate;

    ProgramIntake(
            Admissions admissions,
            AvailableLanguages languages,
            SubmissionWriter writer,
            ProgramQueue queue,
            JudgeProgramJob job,
            RateLimits limits) {
        this.admissions = admissions;
        this.languages = languages;
        this.writer = writer;
        this.queue = queue;
        this.job = job;
        this.rate = limits.create("programs for this account", 60, Duration.ofSeconds(2));
    }

    /** Stores the program unless the request is a retry, and returns the id of the committed submission. */
    Saved<Long> add(Caller caller, ShownRevision shown, @Nullable String contest, SentProgram sent, Upload text) {
        Request request = new Request(caller, shown, requireNonNullElse(contest, ""), sent, text);
        List<Long> earlier = withSameKey(request);
        for (boolean first = true; earlier.isEmpty(); first = false) {
            Admissions.Admission admission = Transactions.call(
                    () -> admit(request, admissions.claim(caller, shown, request.contest(), sent.at()), 0));
            if (first) {
                languages.require(sent.language());
                rate.take(caller.username());
            }
            try {
                return store(request, admission);
            } catch (Outdated e) {
                // A retry of the same request was stored first, or another contest now claims the program.
                earlier = withSameKey(request);
            }
        }
        return new Saved<>(earlier.get(0), false);
    }

    private Saved<Long> store(Request request, Admissions.@Nullable Admission admission) {
        Caller caller = request.caller();
        SentProgram sent = request.sent();
        ShownRevision shown = request.shown();
        Placement placement = Placement.of(caller, shown, admission);
        Saved<Long> stored = Batches.await(writer.add(new NewSubmission(
                new NewSubmission.Sent(caller, sent.at(), request.text(), null, sent.retryKey()),
                new Kind.Program(sent.language().code()),
                placement,
                StorageQuota.Purpose.of(admission == null ? null : admission.contest()),
                null,
                null,
                id -> {
                    if (!Problem.retain(placement.problemId())) {
                        throw Problem.absent(shown.outline().slug());
                    }
                    queue.add(id, caller.accountId(), sent.language(), job);
                    // Check again now that the queue is locked. This time the contest stays locked until the commit.
                    Optional<Admissions.Claim> claim =
                            admissions.lockClaim(caller, shown, request.contest(), sent.at());
                    Placement now = Placement.of(caller, shown, admit(request, claim, id));
                    if (!now.equals(placement) || withSameKey(request).stream().anyMatch(other -> other != id)) {
                        throw new Outdated();
                    }
                })));
        queue.jobs().wake(job);
        return stored;
    }

    Admissions.@Nullable Admission requireAdmission(
            Caller caller, ShownRevision shown, @Nullable String contest, Instant at) {
        return Transactions.call(() -> admit(caller, shown, admissions.claim(caller, shown, contest, at), at));
    }

    /** The id is that of the program if it has been inserted, and else 0. */
    private Admissions.@Nullable Admission admit(Request request, Optional<Admissions.Claim> claim, long id) {
        Admissions.Admission admission =
                admit(request.caller(), request.shown(), claim, request.sent().at());
        ContestLanguages.require(
                admission, request.shown().outline(), request.sent().language());
        Outline problem = request.shown().outline();
        // A retry that meets its own first copy is no further program.
        if (admission != null
                && Objects.equals(ProgramCap.left(request.caller(), problem.problemId(), admission, id), 0L)
                && withSameKey(request).stream().allMatch(other -> other == id)) {
            throw ProgramCap.reached(admission.contest(), problem);
        }
        return admission;
    }

    /** Applies the contest's rules at the time when the program arrived. Returns null for practice. */
    private Admissions.@Nullable Admission admit(
            Caller caller, ShownRevision shown, Optional<Admissions.Claim> claim, Instant at) {
        if (claim.isEmpty()) {
            admissions.requirePractice(caller, shown);
            return null;
        }
        return admissions.admit(caller, claim.get(), shown, Mode.SOURCE, at);
    }

    /** Lists the ids of the submissions that the request is a retry of, newest first. */
    private static List<Long> withSameKey(Request request) {
        if (request.sent().retryKey() == null || !(request.contest().isEmpty() || Slugs.isValid(request.contest()))) {
            return List.of();
        }
        return Transactions.call(() -> Sql.list(
                SAME_KEY,
                row -> row.getLong(1),
                request.caller().accountId(),
                request.sent().retryKey(),
                request.text().digest(),
                request.shown().outline().problemId(),
                request.sent().language().code(),
                request.contest(),
                request.shown().outline().revisionId(),
                request.shown().published()));
    }
}
