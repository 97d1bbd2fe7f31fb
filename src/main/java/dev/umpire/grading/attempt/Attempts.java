package dev.umpire.grading.attempt;

import dev.umpire.account.Account;
import dev.umpire.account.Caller;
import dev.umpire.contest.Admissions;
import dev.umpire.contest.Allowance;
import dev.umpire.contest.Contest;
import dev.umpire.grading.Access;
import dev.umpire.grading.StorageQuota;
import dev.umpire.platform.RateLimit;
import dev.umpire.platform.RateLimits;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Saved;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.http.Api;
import dev.umpire.platform.storage.Content;
import dev.umpire.platform.uptime.Heartbeat;
import dev.umpire.problem.Outline;
import dev.umpire.problem.PartOutline;
import dev.umpire.problem.Problem;
import dev.umpire.problem.Problems;
import dev.umpire.problem.ShownRevision;
import dev.umpire.problem.pool.Case;
import dev.umpire.problem.pool.CasePool;
import dev.umpire.problem.pool.PoolId;
import dev.umpire.problem.pool.WaitingLines;
import jakarta.enterprise.event.Event;
import jakarta.inject.Singleton;
import jakarta.persistence.LockModeType;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Opens, shows and abandons attempts. */
@Singleton
public final class Attempts {
    /**
     * An attempt that somebody asks for.
     *
     * @param contestId null outside contests
     */
    private record Wish(
            Caller caller,
            ShownRevision shown,
            PartOutline part,
            @Nullable Long contestId) {
        Outline problem() {
            return shown.outline();
        }

        /** Null for the published revision. */
        @Nullable
        Long trialRevisionId() {
            return shown.published() ? null : problem().revisionId();
        }
    }

    private final Access access;
    private final Admissions admissions;
    private final Problems problems;
    private final CasePool pools;
    private final WaitingLines lines;
    private final StorageQuota quota;
    private final Heartbeat heartbeat;
    private final InstantSource clock;
    private final RateLimit newInputs;
    private final Event<AttemptWanted> wishes;

    Attempts(
            Access access,
            Admissions admissions,
            Problems problems,
            CasePool pools,
            WaitingLines lines,
            StorageQuota quota,
            Heartbeat heartbeat,
            InstantSource clock,
            RateLimits limits,
            Event<AttemptWanted> wishes) {
        this.wishes = wishes;
        this.access = access;
        this.admissions = admissions;
        this.problems = problems;
        this.pools = pools;
        this.lines = lines;
        this.quota = quota;
        this.heartbeat = heartbeat;
        this.clock = clock;
        // Tighter than the limit on requests, or one account could drain a pool faster than it is refilled.
        this.newInputs = limits.create("new inputs for this account", 30, Duration.ofSeconds(2));
    }

    /** The caller's open attempt at the part, or else a new one. Call it on a worker thread. */
    public CompletableFuture<Saved<AttemptView>> open(
            Caller caller,
            String slug,
            @Nullable String partName,
            @Nullable String contest,
            @Nullable String revision) {
        // An outage that has just ended may give an attempt back.
        heartbeat.catchUp();
        Wish wish = Transactions.call(
                () -> wish(caller, problems.shown(Optional.of(caller), slug, revision), partName, contest));
        PoolId pool = wish.part().pool();
        wishes.fire(new AttemptWanted(wish.problem().revisionId()));
        Supplier<Optional<Saved<AttemptView>>> take = () -> Transactions.call(() -> {
            // Of several requests at once, the first makes the attempt and the others find it.
            Account.findById(caller.accountId(), LockModeType.PESSIMISTIC_WRITE);
            Admissions.Admission admission = admit(wish);
            Optional<AttemptView> latest = latest(wish, admission);
            return stillOpen(latest).or(() -> begin(wish, admission, latest.isEmpty()));
        });
        Optional<Saved<AttemptView>> atOnce = lines.isAnybodyWaiting(pool)
                ? Transactions.call(() -> stillOpen(latest(wish, admit(wish))))
                : take.get();
        if (atOnce.isPresent()) {
            return CompletableFuture.completedFuture(atOnce.get());
        }
        newInputs.check(caller.username());
        return lines.join(pool, take);
    }

    private Wish wish(Caller caller, ShownRevision shown, @Nullable String part, @Nullable String contest) {
        if (!shown.outline().handsOutCases()) {
            String slug = shown.outline().slug();
            throw Refusal.wrongState(slug + " has no inputs to hand out: it judges programs.")
                    .withAdvice("Send yours with umpire submit, or to POST " + Api.BASE + "/problems/" + slug
                            + "/programs?language=.");
        }
        return new Wish(
                caller,
                shown,
                shown.outline().chosenPart(part),
                admissions.choose(caller, shown, contest).orElse(null));
    }

    private Admissions.@Nullable Admission admit(Wish wish) {
        Long contestId = wish.contestId();
        return contestId == null
                ? null
                : admissions.admit(
                        wish.caller(), contestId, wish.shown(), wish.problem().modeOfAttempts());
    }

    private Optional<AttemptView> latest(Wish wish, Admissions.@Nullable Admission admission) {
        return Attempt.latest(
                        wish.caller().accountId(), wish.shown(), wish.part().name(), admission)
                .map(latest -> view(latest, wish, admission));
    }

    private static Optional<Saved<AttemptView>> stillOpen(Optional<AttemptView> latest) {
        return latest.filter(view -> view.state() == AttemptState.OPEN).map(view -> new Saved<>(view, false));
    }

    private Optional<Saved<AttemptView>> begin(Wish wish, Admissions.@Nullable Admission admission, boolean first) {
        if (admission != null) {
            requireAttemptLeft(wish, admission, first);
        }
        return pools.take(wish.part()).map(caseId -> {
            newInputs.take(wish.caller().username());
            Attempt attempt = new Attempt();
            attempt.accountId = wish.caller().accountId();
            attempt.problemId = wish.problem().problemId();
            attempt.caseId = caseId;
            attempt.trialRevisionId = wish.trialRevisionId();
            attempt.begin(wish.part(), admission, clock.instant());
            attempt.persist();
            quota.chargeCase(attempt.accountId, StorageQuota.Purpose.of(attempt.contestId), wish.part(), caseId);
            return new Saved<>(view(attempt, wish, admission), true);
        });
    }

    private static void requireAttemptLeft(Wish wish, Admissions.Admission admission, boolean first) {
        Allowance allowance = admission.allowance();
        if (allowance == null) {
            return;
        }
        long used = first
                ? 0
                : Attempt.countUsed(
                        wish.caller().accountId(),
                        wish.problem().problemId(),
                        wish.part().name(),
                        admission.contestId());
        if (used >= allowance.attempts()) {
            throw Refusal.wrongState("You have had all " + allowance.attempts() + " attempts that " + admission.slug()
                    + " allows at part " + wish.part().name() + " of "
                    + wish.problem().slug() + ". Its staff can grant more.");
        }
    }

    private AttemptView view(Attempt attempt, Wish wish, Admissions.@Nullable Admission admission) {
        return AttemptView.of(
                attempt, wish.problem().slug(), admission == null ? null : admission.slug(), clock.instant());
    }

    public AttemptView get(Caller caller, long id) {
        return Transactions.call(() -> {
            Attempt attempt = readable(caller, id);
            String contest = attempt.contestId == null ? null : Contest.<Contest>findById(attempt.contestId).slug;
            return AttemptView.of(attempt, Problem.<Problem>findById(attempt.problemId).slug, contest, clock.instant());
        });
    }

    /** Of a game, the judge's opening line: the case's own input is the validator's secret. */
    public Content input(Caller caller, long id) {
        Case given = caseOf(caller, id);
        return given.opening == null ? given.input : Content.of(given.opening + "\n");
    }

    public Case caseOf(Caller caller, long id) {
        return Transactions.call(() -> Case.findById(readable(caller, id).caseId));
    }

    /** An attempt that has already ended stays as it is. */
    public void abandon(Caller caller, long id) {
        Transactions.run(() -> {
            Attempt attempt = Attempt.lock(id);
            if (attempt == null || attempt.caseId == null || attempt.accountId != caller.accountId()) {
                throw Access.noAttempt(id);
            }
            attempt.abandon(clock.instant());
        });
    }

    private Attempt readable(Caller caller, long id) {
        return Attempt.withCase(id)
                .filter(attempt -> access.mayRead(caller, attempt))
                .orElseThrow(() -> Access.noAttempt(id));
    }
}
