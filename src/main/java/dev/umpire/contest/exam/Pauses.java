package dev.umpire.contest.exam;

import static java.util.Objects.requireNonNull;

import dev.umpire.account.Caller;
import dev.umpire.contest.Contest;
import dev.umpire.contest.ContestEditor;
import dev.umpire.contest.ContestRules;
import dev.umpire.contest.Contests;
import dev.umpire.contest.DeadlinesMoving;
import dev.umpire.course.GradeLog;
import dev.umpire.course.Seat;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Sql;
import dev.umpire.platform.uptime.Outage;
import dev.umpire.scoring.time.Pause;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Event;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Stops and starts the clocks of a contest's sittings, for staff and for the length of an outage. */
@Singleton
public record Pauses(Contests contests, GradeLog log, InstantSource clock, Event<DeadlinesMoving> deadlines) {

    /** A pause that staff forget must not run into the next day's sitting. */
    static final Duration LONGEST = Duration.ofHours(6);

    private static final String ADD =
            "insert into pauses (contest_id, began_at, ends_at, by_staff) values (?, ?, ?, ?)";

    /** Returns a contest's pauses in the order of their beginnings. */
    public static List<Pause> in(long contestId) {
        return Sql.read(
                "select * from pauses where contest_id = ? order by began_at, id",
                row -> new Pause(
                        requireNonNull(Sql.instant(row, "began_at")),
                        requireNonNull(Sql.instant(row, "ends_at")),
                        row.getBoolean("by_staff")),
                contestId);
    }

    /** Pausing again changes nothing. */
    public void pause(Caller caller, String slug, ContestEditor.Reason why) {
        contests.change(caller, slug, Seat.ASSISTANT, "pause a contest", contest -> {
            Room.requireSittings(contest);
            Instant now = clock.instant();
            ContestRules.Bounds bounds = contest.bounds();
            if (now.isBefore(bounds.firstStart()) || now.isAfter(bounds.lastClose())) {
                throw Refusal.wrongState("Nobody can sit " + contest.title + " now, so there is nothing to pause.");
            }
            if (Pause.at(in(contest.id), now).isEmpty()) {
                Sql.execute(ADD, contest.id, now, now.plus(LONGEST), true);
                moved(contest, caller, "All clocks were stopped.", why.reason());
            }
            return contest;
        });
    }

    /** Without a pause, it changes nothing. */
    public void resume(Caller caller, String slug, ContestEditor.Reason why) {
        contests.change(caller, slug, Seat.ASSISTANT, "end a pause", contest -> {
            Instant now = clock.instant();
            Pause.at(in(contest.id), now).ifPresent(pause -> {
                Sql.execute(
                        "update pauses set ends_at = ? where contest_id = ? and by_staff and ends_at > ?",
                        now,
                        contest.id,
                        now);
                moved(contest, caller, "The clocks run again, after " + seconds(pause.from(), now) + ".", why.reason());
            });
            return contest;
        });
    }

    /** Runs first, because contests are locked before attempts everywhere. */
    void giveBack(@Observes @Priority(0) Outage outage) {
        for (Contest contest : Contest.runningBetween(outage.beganAt, outage.endedAt)) {
            if (contest.supervision.hasSittings()) {
                contest.lockForChange();
                Sql.execute(ADD, contest.id, outage.beganAt, outage.endedAt, false);
                String detail = "The server was down for " + seconds(outage.beganAt, outage.endedAt)
                        + ". Every clock that was running has that time back.";
                moved(contest, null, detail, null);
            }
        }
    }

    private static String seconds(Instant from, Instant to) {
        return Duration.between(from, to).toSeconds() + " s";
    }

    private void moved(Contest contest, @Nullable Caller by, String detail, @Nullable String reason) {
        log.add(contest.logSubject(), by, "pause", detail, reason);
        deadlines.fire(new DeadlinesMoving(contest, null));
    }
}
