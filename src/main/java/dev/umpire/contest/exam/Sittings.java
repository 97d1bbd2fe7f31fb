package dev.umpire.contest.exam;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.account.Caller;
import dev.umpire.contest.Admissions;
import dev.umpire.contest.Contest;
import dev.umpire.contest.DeadlinesMoving;
import dev.umpire.contest.Participation;
import dev.umpire.course.Seat;
import dev.umpire.platform.RateLimit;
import dev.umpire.platform.RateLimits;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Sql;
import dev.umpire.platform.Transactions;
import jakarta.enterprise.event.Event;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import org.jspecify.annotations.Nullable;

/** What a student does with their sitting: start it, and hand it in. */
@Singleton
public final class Sittings {

    /** The code is null unless the contest has one. */
    public record StartRequest(@Nullable String code) {}

    /** A row that is there has more time from staff, or a sitting that a later start has made void. */
    private static final String START = """
            insert into sittings as t (contest_id, account_id, started_at) values (?, ?, ?)
            on conflict (contest_id, account_id) do update
            set started_at = excluded.started_at, finished_at = null,
                extra_minutes = case when t.started_at is null then t.extra_minutes else 0 end""";

    private static final String FINISH = """
            insert into sittings (contest_id, account_id, finished_at) values (?, ?, ?)
            on conflict (contest_id, account_id) do update set finished_at = excluded.finished_at""";

    private final Admissions admissions;
    private final Sitters sitters;
    private final Sightings sightings;
    private final InstantSource clock;
    private final Event<DeadlinesMoving> deadlines;
    private final RateLimit guesses;

    Sittings(
            Admissions admissions,
            Sitters sitters,
            Sightings sightings,
            InstantSource clock,
            Event<DeadlinesMoving> deadlines,
            RateLimits limits) {
        this.admissions = admissions;
        this.sitters = sitters;
        this.sightings = sightings;
        this.clock = clock;
        this.deadlines = deadlines;
        this.guesses = limits.create("wrong access codes from this account", 10, Duration.ofSeconds(30));
    }

    /**
     * Starts the caller's clock. Starting again changes nothing.
     *
     * @param browser whether the request came from a page
     */
    public void start(Caller caller, String slug, StartRequest request, boolean browser) {
        Sitters.Sitter sitter = Transactions.call(() -> {
            Admissions.Claim claim = lock(caller, slug);
            Instant now = clock.instant();
            Participation own = claim.participation();
            if (own.allowance().mustStart() || !own.allowance().runs(now)) {
                own.obstacleToStart(caller, now).ifPresent(obstacle -> {
                    throw obstacle;
                });
                requireCode(caller, claim.contest(), requireNonNullElse(request.code(), ""));
                Sql.execute(START, claim.contest().id, caller.accountId(), now);
                claim = admissions.lockNamed(caller, slug);
                deadlines.fire(new DeadlinesMoving(claim.contest(), caller.accountId()));
            }
            return new Sitters.Sitter(claim.rules(), claim.allowance());
        });
        sitters.update(caller.accountId(), sitter);
        sightings.note(sitter.rules().contest(), caller, browser, clock.instant());
    }

    private void requireCode(Caller caller, Contest contest, String code) {
        guesses.check(caller.username());
        if (!contest.supervision.opensWith(code)) {
            guesses.count(caller.username());
            throw Refusal.ofField(403, "code", code.isBlank() ? "is missing. The staff give it out." : "is wrong.")
                    .withCode("wrong_code");
        }
    }

    /** Ends the caller's sitting early, which opens their other work again. Handing in again changes nothing. */
    public void finish(Caller caller, String slug) {
        sitters.update(caller.accountId(), Transactions.call(() -> {
            Admissions.Claim claim = lock(caller, slug);
            Instant now = clock.instant();
            if (!claim.allowance().hasBegun(now)) {
                throw Refusal.wrongState("You have not started " + claim.contest().title + ".");
            }
            if (claim.allowance().runs(now)) {
                Sql.execute(FINISH, claim.contest().id, caller.accountId(), now);
                claim = admissions.lockNamed(caller, slug);
                deadlines.fire(new DeadlinesMoving(claim.contest(), caller.accountId()));
            }
            return new Sitters.Sitter(claim.rules(), claim.allowance());
        }));
    }

    /** Locks the student first, as opening an attempt does. So two starts at once give one clock. */
    private Admissions.Claim lock(Caller caller, String slug) {
        Sql.execute("select from participants where id = ? for no key update", caller.participantId());
        Admissions.Claim claim = admissions.lockNamed(caller, slug);
        if (claim.seat() != Seat.STUDENT) {
            throw claim.seat().isStaff()
                    ? Refusal.wrongState("Staff have no clock, and can open the problems at any time.")
                    : Refusal.forbidden("Only the students of its course take part in " + slug + ".");
        }
        if (!claim.contest().supervision.hasSittings()) {
            throw Refusal.wrongState(
                    claim.contest().title + " has no sitting to start or to hand in. Just open its problems.");
        }
        return claim;
    }
}
