package dev.umpire.grading.attempt;

import dev.umpire.account.Caller;
import dev.umpire.contest.Admissions;
import dev.umpire.contest.Admissions.Admission;
import dev.umpire.contest.Allowance;
import dev.umpire.contest.Contest;
import dev.umpire.contest.Feedback;
import dev.umpire.contest.Participation;
import dev.umpire.contest.terms.Attendance;
import dev.umpire.grading.Access;
import dev.umpire.grading.Placement;
import dev.umpire.grading.StorageQuota;
import dev.umpire.platform.RateLimit;
import dev.umpire.platform.RateLimits;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Saved;
import dev.umpire.platform.Sql;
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
import dev.umpire.problem.pool.WaitingLines;
import jakarta.enterprise.event.Event;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Opens, shows and abandons attempts. */
@Singleton
public final class Attempts {
    /** A request for an attempt. The contest is null or empty when the caller named none. */
    private record Request(
            Caller caller,
            ShownRevision shown,
            PartOutline part,
            @Nullable String contest) {}

    private static final String INPUT = """
            select participant_id, problem_id, contest_id, trial_revision_id, by_staff, opening, input_size, input_bytes, input_chunks,
                   case when a.contest_id is not null then %s end as contests
            from attempts a join cases c on c.id = a.case_id where a.id = ?""".formatted(Admissions.CONTESTS_OF_ATTEMPT);

    /** Locks the participant, and in the same round trip does what {@link Problem#retain} does. */
    private static final String LOCK =
            "select from participants a, problems p where a.id = ? and p.id = ? for no key update of a for key share of p";

    private final Access access;
    private final Admissions admissions;
    private final Problems problems;
    private final CasePool pools;
    private final WaitingLines lines;
    private final StorageQuota quota;
    private final Heartbeat heartbeat;
    private final InstantSource clock;
    private final RateLimit newInputs;
    private final Event<AttemptWanted> requests;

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
            Event<AttemptWanted> requests) {
        this.requests = requests;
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

    /** Gives the caller's open attempt at the part, or else a new one. Call it on a worker thread. */
    public CompletableFuture<Saved<AttemptView>> open(
            Caller caller,
            String slug,
            @Nullable String partName,
            @Nullable String contest,
            @Nullable String revision) {
        // An outage that has just ended may give an attempt back.
        heartbeat.catchUp();
        ShownRevision shown = problems.shown(Optional.of(caller), slug, revision);
        if (!shown.outline().handsOutCases()) {
            throw Refusal.wrongState(slug + " has no inputs to hand out: it judges programs.")
                    .withAdvice("Send yours with umpire submit, or to POST " + Api.BASE + "/problems/" + slug
                            + "/programs?language=.");
        }
        Request request = new Request(caller, shown, shown.outline().chosenPart(partName), contest);
        Optional<Saved<AttemptView>> atOnce =
                open(request, !lines.isAnybodyWaiting(request.part().pool()));
        requests.fire(new AttemptWanted(shown.outline().revisionId()));
        if (atOnce.isPresent()) {
            return CompletableFuture.completedFuture(atOnce.get());
        }
        newInputs.check(caller.username());
        return lines.join(request.part().pool(), () -> open(request, true));
    }

    /** Empty when the caller has no open attempt, and either the pool is empty or it is not their turn to take from it. */
    private Optional<Saved<AttemptView>> open(Request request, boolean mayTakeCase) {
        Caller caller = request.caller();
        ShownRevision shown = request.shown();
        Outline problem = shown.outline();
        return Transactions.call(() -> {
            // Of several requests at once, the first makes the attempt and the others find it.
            if (Sql.list(LOCK, row -> true, caller.participantId(), problem.problemId())
                    .isEmpty()) {
                throw Problem.absent(problem.slug());
            }
            Instant now = clock.instant();
            Admission admission = admissions
                    .lockClaim(caller, shown, request.contest(), now)
                    .map(claim -> admissions.admit(caller, claim, shown, problem.modeOfAttempts(), now))
                    .orElse(null);
            Placement placement = Placement.of(caller, shown, admission);
            String contest = admission == null ? null : admission.contest().slug;
            Optional<Attempt> latest = Attempt.latest(placement, request.part().name(), shown);
            if (latest.isPresent() && latest.get().status.isOpenAt(now)) {
                return Optional.of(new Saved<>(AttemptView.of(latest.get(), problem.slug(), contest, now), false));
            }
            if (admission == null) {
                admissions.requirePractice(caller, shown);
            }
            if (!mayTakeCase) {
                return Optional.empty();
            }
            if (admission != null && latest.isPresent()) {
                requireAttemptLeft(request, placement, admission);
            }
            return pools.take(request.part())
                    .map(given -> begin(request, placement, admission, given, now))
                    .map(attempt -> new Saved<>(AttemptView.of(attempt, problem.slug(), contest, now), true));
        });
    }

    private Attempt begin(
            Request request, Placement placement, @Nullable Admission admission, CasePool.Taken given, Instant now) {
        newInputs.take(request.caller().username());
        PartOutline part = request.part();
        Duration window = part.window();
        Allowance allowance = admission == null ? null : admission.allowance();
        boolean sealed = admission != null && allowance != null && admission.contest().feedback == Feedback.NONE;
        Attempt attempt = new Attempt();
        attempt.placement = placement;
        attempt.part = part.name();
        attempt.caseId = given.id();
        attempt.openedAt = now;
        attempt.windowSeconds = allowance == null || window == null ? null : window.toSeconds();
        attempt.status =
                new AttemptStatus(part.tries(), 0, 0, false, sealed, Attempt.expiry(now, window, allowance), null);
        attempt.insert();
        StorageQuota.Purpose purpose = StorageQuota.Purpose.of(admission == null ? null : admission.contest());
        quota.chargeCase(request.caller().accountId(), purpose, part, given.size());
        return attempt;
    }

    private static void requireAttemptLeft(Request request, Placement placement, Admission admission) {
        Allowance allowance = admission.allowance();
        String part = request.part().name();
        if (allowance != null && Attempt.countUsed(placement, part) >= allowance.attempts()) {
            throw Refusal.wrongState("You have had all " + allowance.attempts() + " attempts that "
                    + admission.contest().slug + " allows at part " + part + " of "
                    + request.shown().outline().slug() + ". Its staff can grant more.");
        }
    }

    public AttemptView get(Caller caller, long id) {
        return Transactions.call(() -> {
            Attempt attempt = readable(caller, id);
            Long contestId = attempt.placement.contestId();
            return AttemptView.of(
                    attempt,
                    Problem.<Problem>findById(attempt.placement.problemId()).slug,
                    contestId == null ? null : Contest.<Contest>findById(contestId).slug,
                    clock.instant());
        });
    }

    /** For a game this is the judge's opening line, because the case's own input is the validator's secret. */
    public Content input(Caller caller, long id) {
        record Input(Placement placement, Content content, List<Attendance> contests) {}
        Sql.RowReader<Input> reader = row -> {
            String opening = row.getString("opening");
            return new Input(
                    Placement.read(row),
                    opening == null ? Content.read(row, "input") : Content.of(opening + "\n"),
                    Attendance.readAll(row, "contests"));
        };
        Input input = Sql.read(INPUT, reader, id).stream()
                .filter(found -> access.mayRead(caller, found.placement()))
                .findFirst()
                .orElseThrow(() -> Access.noAttempt(id));
        if (input.placement().isOwnWorkAsStudent(caller)) {
            for (Participation own : admissions.seats().cache().participations(caller.accountId(), input.contests())) {
                own.obstacleToOwnWork(caller, clock.instant()).ifPresent(obstacle -> {
                    throw obstacle;
                });
            }
        }
        return input.content();
    }

    public Case caseOf(Caller caller, long id) {
        return Transactions.call(() -> {
            Attempt attempt = readable(caller, id);
            access.requireContents(caller, attempt.placement);
            return Case.findById(attempt.caseId);
        });
    }

    public void abandon(Caller caller, long id) {
        Transactions.run(() -> {
            Attempt attempt = Attempt.lock(id);
            if (attempt == null || attempt.placement.participantId() != caller.participantId()) {
                throw Access.noAttempt(id);
            }
            caller.requireEntry(attempt.placement.contestId());
            if (attempt.status.isOpenAt(clock.instant())) {
                access.requireContents(caller, attempt.placement);
            }
            attempt.status = attempt.status.abandoned(clock.instant());
        });
    }

    private Attempt readable(Caller caller, long id) {
        return Attempt.<Attempt>findByIdOptional(id)
                .filter(attempt -> access.mayRead(caller, attempt.placement))
                .orElseThrow(() -> Access.noAttempt(id));
    }
}
