package dev.umpire.contest.exam;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.account.Caller;
import dev.umpire.contest.Admissions;
import dev.umpire.contest.Contest;
import dev.umpire.contest.ContestSeats;
import dev.umpire.contest.ContestView;
import dev.umpire.contest.DeadlinesMoving;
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
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a student does with their sitting: start it, and hand it in. */
@Singleton
public final class Sittings {

    /** The code is null unless the contest has one. */
    public record StartRequest(@Nullable String code) {}

    /** A row that is there has more time from staff, or a sitting that a later start has made void. It tells whether one was. */
    private static final String START = """
            insert into sittings as t (contest_id, account_id, started_at) values (?, ?, ?)
            on conflict (contest_id, account_id) do update
            set started_at = excluded.started_at, finished_at = null,
                extra_minutes = case when t.started_at is null then t.extra_minutes else 0 end
            returning xmax <> 0""";

    private static final String FINISH = """
            insert into sittings (contest_id, account_id, finished_at) values (?, ?, ?)
            on conflict (contest_id, account_id) do update set finished_at = excluded.finished_at""";

    private final ContestSeats seats;
    private final Sitters sitters;
    private final Sightings sightings;
    private final InstantSource clock;
    private final Event<DeadlinesMoving> deadlines;
    private final RateLimit guesses;

    Sittings(
            ContestSeats seats,
            Sitters sitters,
            Sightings sightings,
            InstantSource clock,
            Event<DeadlinesMoving> deadlines,
            RateLimits limits) {
        this.seats = seats;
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
    public ContestView start(Caller caller, String slug, StartRequest request, boolean browser) {
        Admissions.Claim started = Transactions.call(() -> {
            Admissions.Claim claim = lock(caller, slug);
            Instant now = clock.instant();
            if (claim.allowance().runs(now)) {
                return claim;
            }
            claim.participation().obstacleToStart(caller, now).ifPresent(obstacle -> {
                throw obstacle;
            });
            requireCode(caller, claim.contest(), requireNonNullElse(request.code(), ""));
            boolean again = Sql.list(START, row -> row.getBoolean(1), claim.contest().id, caller.accountId(), now)
                    .get(0);
            if (again) {
                deadlines.fire(new DeadlinesMoving(claim.contest(), caller.accountId()));
            }
            return seats.named(Optional.of(caller), slug, false);
        });
        sightings.note(started.contest(), caller, browser, clock.instant());
        return committed(caller, started);
    }

    private ContestView committed(Caller caller, Admissions.Claim claim) {
        sitters.update(caller.accountId(), new Sitters.Sitter(claim.rules(), claim.allowance()));
        return ContestView.of(claim, clock.instant());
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
    public ContestView finish(Caller caller, String slug) {
        return committed(caller, Transactions.call(() -> {
            Admissions.Claim claim = lock(caller, slug);
            Instant now = clock.instant();
            if (!claim.allowance().hasBegun(now)) {
                throw Refusal.wrongState("You have not started " + claim.contest().title + ".");
            }
            if (claim.allowance().runs(now)) {
                Sql.execute(FINISH, claim.contest().id, caller.accountId(), now);
                deadlines.fire(new DeadlinesMoving(claim.contest(), caller.accountId()));
            }
            return seats.named(Optional.of(caller), slug, false);
        }));
    }

    /** Locks the student first, as opening an attempt does. So two starts at once give one clock. */
    private Admissions.Claim lock(Caller caller, String slug) {
        Sql.execute("select from participants where id = ? for no key update", caller.participantId());
        Admissions.Claim claim = seats.named(Optional.of(caller), slug, true);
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
