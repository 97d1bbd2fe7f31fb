package dev.umpire.contest.exam;

import dev.umpire.account.Caller;
import dev.umpire.contest.Allowance;
import dev.umpire.contest.Contests;
import dev.umpire.contest.DeadlinesMoving;
import dev.umpire.contest.terms.StoredTerms;
import dev.umpire.course.GradeChanged;
import dev.umpire.course.Seat;
import dev.umpire.platform.Fields;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Sql;
import dev.umpire.scoring.time.Schedule;
import dev.umpire.scoring.time.Terms;
import jakarta.enterprise.event.Event;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Adds minutes to sittings. */
@Singleton
public record ExtraTime(
        Contests contests, InstantSource clock, Event<GradeChanged> changes, Event<DeadlinesMoving> deadlines) {

    /**
     * Minutes to add. Negative ones take back what was added.
     *
     * @param username null for everybody who is sitting now
     */
    public record TimeRequest(
            @Nullable Integer minutes,
            @Nullable String username,
            @Nullable String reason) {}

    /** How many students' time has changed. */
    public record TimeGiven(int students) {}

    private static final int MOST_MINUTES = 24 * 60;

    private static final String SET = """
            insert into sittings (contest_id, account_id, started_at, extra_minutes, finished_at) values (?, ?, ?, ?, ?)
            on conflict (contest_id, account_id) do update
            set started_at = excluded.started_at, extra_minutes = excluded.extra_minutes, finished_at = excluded.finished_at""";

    public TimeGiven give(Caller caller, String slug, TimeRequest request) {
        return contests.change(caller, slug, Seat.ASSISTANT, "give more time", contest -> {
            Room.requireSittings(contest);
            int minutes = Fields.number(
                    "minutes", Fields.required("minutes", request.minutes()), -MOST_MINUTES, MOST_MINUTES);
            if (minutes == 0) {
                throw Refusal.invalidField("minutes", "must not be 0.");
            }
            Long only = request.username() == null ? null : contest.student(request.username()).id;
            Instant now = clock.instant();
            Schedule schedule = contest.schedule();
            Map<Long, Terms> all = StoredTerms.read(contest.courseId, List.of(contest.id), null);
            LongFunction<Allowance> allowances = contest.allowances();
            List<Long> students = only != null
                    ? List.of(only)
                    : Room.students(contest).stream()
                            .map(Room.Student::accountId)
                            .filter(student -> allowances.apply(student).runs(now))
                            .toList();
            if (students.isEmpty()) {
                throw Refusal.wrongState("Nobody is sitting " + contest.title + " now.");
            }
            List<@Nullable Object[]> rows = new ArrayList<>();
            List<GradeChanged.Affected> affected = new ArrayList<>();
            for (long student : students) {
                Terms terms = all.getOrDefault(student, Terms.NONE);
                Terms.Sitting before = schedule.sittingOf(terms);
                int extra = extraMinutes(schedule, terms, minutes, now);
                if (minutes < 0 && extra == before.extraMinutes()) {
                    continue;
                }
                boolean reopens = minutes > 0 && before.finishedAt() != null;
                rows.add(Sql.row(contest.id, student, before.startedAt(), extra, reopens ? null : before.finishedAt()));
                String detail = "extra_minutes: " + before.extraMinutes() + " -> " + extra
                        + (reopens ? "; handed_in: true -> false" : "");
                affected.add(new GradeChanged.Affected(student, detail, null));
            }
            if (rows.isEmpty()) {
                throw Refusal.wrongState("No time was added that could be taken back.");
            }
            Sql.executeForEach(SET, rows);
            changes.fire(new GradeChanged(contest.logSubject(), caller, "time", request.reason(), affected));
            deadlines.fire(new DeadlinesMoving(contest, only));
            return new TimeGiven(rows.size());
        });
    }

    /** For a student whose time has run out, the minutes count from now. */
    private static int extraMinutes(Schedule schedule, Terms terms, int minutes, Instant now) {
        Terms.Sitting sitting = schedule.sittingOf(terms);
        if (minutes < 0) {
            return Math.max(0, sitting.extraMinutes() + minutes);
        }
        return IntStream.rangeClosed(sitting.extraMinutes(), sitting.extraMinutes() + MOST_MINUTES)
                        .filter(extra -> {
                            Terms longer =
                                    terms.with(schedule.contest(), new Terms.Sitting(sitting.startedAt(), null, extra));
                            return !now.isAfter(schedule.periodOf(longer).closesAt());
                        })
                        .findFirst()
                        .orElseThrow(() -> Refusal.wrongState("That student's time ran out more than a day ago."
                                + " For another sitting, give them an extension with a start of their own."))
                + minutes;
    }
}
