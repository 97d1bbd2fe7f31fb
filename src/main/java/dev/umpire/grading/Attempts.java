package dev.umpire.grading;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.account.Account;
import dev.umpire.account.Caller;
import dev.umpire.platform.RateLimit;
import dev.umpire.platform.RateLimits;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.storage.Content;
import dev.umpire.problem.Case;
import dev.umpire.problem.CasePool;
import dev.umpire.problem.Outline;
import dev.umpire.problem.PartOutline;
import dev.umpire.problem.Problem;
import dev.umpire.problem.Problems;
import dev.umpire.problem.WaitingLines;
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
    private final Access access;
    private final Problems problems;
    private final CasePool pools;
    private final WaitingLines lines;
    private final InstantSource clock;
    private final RateLimit newInputs;

    Attempts(
            Access access,
            Problems problems,
            CasePool pools,
            WaitingLines lines,
            InstantSource clock,
            RateLimits limits) {
        this.access = access;
        this.problems = problems;
        this.pools = pools;
        this.lines = lines;
        this.clock = clock;
        // Tighter than the limit on requests, or one account could drain a pool faster than it is refilled.
        this.newInputs = limits.create("new inputs for this account", 30, Duration.ofSeconds(2));
    }

    /** The caller's open attempt at the part, or else a new one. Call it on a worker thread. */
    public CompletableFuture<Made<AttemptView>> open(
            Caller caller,
            String slug,
            @Nullable String partName,
            @Nullable String contest,
            @Nullable String revision) {
        Outline problem = problems.visible(Optional.of(caller), slug, revision);
        if (!problem.takesOutputs()) {
            throw Refusal.wrongState(slug
                    + " has no inputs to hand out: it is made for judging programs, which this server does not take.");
        }
        Long trial = caller.isInstructor() && !problems.isPublished(problem) ? problem.revisionId() : null;
        PartOutline part = problem.chosenPart(partName);
        Access.requireNoContest(contest);
        Supplier<Optional<Made<AttemptView>>> take = () -> Transactions.call(() -> {
            // Of several requests at once, the first makes the attempt and the others find it.
            Account.findById(caller.accountId(), LockModeType.PESSIMISTIC_WRITE);
            return stillOpen(caller, problem, part, trial).or(() -> begin(caller, problem, part, trial));
        });
        Optional<Made<AttemptView>> atOnce = lines.isAnybodyWaiting(part.pool())
                ? Transactions.call(() -> stillOpen(caller, problem, part, trial))
                : take.get();
        if (atOnce.isPresent()) {
            return CompletableFuture.completedFuture(atOnce.get());
        }
        newInputs.check(caller.username());
        return lines.join(part.pool(), take);
    }

    private Optional<Made<AttemptView>> stillOpen(
            Caller caller, Outline problem, PartOutline part, @Nullable Long trial) {
        return Attempt.<Attempt>find(
                        "accountId = ?1 and problemId = ?2 and part = ?3"
                                + " and coalesce(trialRevisionId, 0) = ?4 order by id desc",
                        caller.accountId(),
                        problem.problemId(),
                        part.name(),
                        requireNonNullElse(trial, 0L))
                .firstResultOptional()
                .map(latest -> AttemptView.of(latest, problem.slug(), clock.instant()))
                .filter(view -> view.state() == AttemptState.OPEN)
                .map(view -> new Made<>(view, false));
    }

    private Optional<Made<AttemptView>> begin(Caller caller, Outline problem, PartOutline part, @Nullable Long trial) {
        return pools.take(part).map(caseId -> {
            newInputs.take(caller.username());
            Attempt attempt = new Attempt();
            attempt.accountId = caller.accountId();
            attempt.problemId = problem.problemId();
            attempt.caseId = caseId;
            attempt.trialRevisionId = trial;
            attempt.begin(part, clock.instant());
            attempt.persist();
            return new Made<>(AttemptView.of(attempt, problem.slug(), attempt.openedAt), true);
        });
    }

    public AttemptView get(Caller caller, long id) {
        return Transactions.call(() -> {
            Attempt attempt = readable(caller, id);
            return AttemptView.of(attempt, Problem.<Problem>findById(attempt.problemId).slug, clock.instant());
        });
    }

    public Content input(Caller caller, long id) {
        return Transactions.call(() -> Case.<Case>findById(readable(caller, id).caseId).input);
    }

    /** An attempt that has already ended stays as it is. */
    public void abandon(Caller caller, long id) {
        Transactions.run(() -> {
            Attempt attempt = Attempt.lock(id);
            if (attempt == null || attempt.accountId != caller.accountId()) {
                throw Access.noAttempt(id);
            }
            attempt.abandon(clock.instant());
        });
    }

    private Attempt readable(Caller caller, long id) {
        return Attempt.<Attempt>findByIdOptional(id)
                .filter(attempt -> access.mayRead(caller, attempt))
                .orElseThrow(() -> Access.noAttempt(id));
    }
}
