package dev.umpire.contest.exam;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.umpire.account.Caller;
import dev.umpire.contest.Allowance;
import dev.umpire.contest.Contest;
import dev.umpire.contest.ContestWork;
import dev.umpire.contest.Contests;
import dev.umpire.course.EnrolledStudent;
import dev.umpire.course.Seat;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Sql;
import dev.umpire.scoring.time.Pause;
import jakarta.inject.Singleton;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Shows staff how a contest's sittings stand. */
@Singleton
public record Room(Contests contests, ContestWork work, Sightings sightings, InstantSource clock) {

    /**
     * The room at one moment.
     *
     * @param pausedSince null unless staff have stopped the clocks
     * @param withheld the number of submissions whose results wait for a release
     */
    public record RoomView(@Nullable Instant pausedSince, long withheld, List<SeatView> students) {

        public long count(String state) {
            return students.stream()
                    .filter(student -> student.state().label().equals(state))
                    .count();
        }
    }

    public enum SittingState {
        NOT_STARTED,
        SITTING,
        HANDED_IN,
        TIME_UP,
        ABSENT;

        @JsonValue
        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** Something about a sitting that staff should look into. */
    public enum RoomFlag {
        SECOND_BROWSER,
        SECOND_TOKEN,
        SECOND_ADDRESS,
        OUTSIDE_THE_ROOM;

        @JsonValue
        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /**
     * One student in the room.
     *
     * @param secondsLeft null unless they are sitting
     * @param lastActivity their last request that no page made by itself; null for none
     */
    public record SeatView(
            String username,
            String name,
            String section,
            SittingState state,
            Instant startsAt,
            @Nullable Instant startedAt,
            Instant endsAt,
            @Nullable Long secondsLeft,
            BigDecimal timeFactor,
            @Nullable Instant lastActivity,
            List<RoomFlag> flags,
            List<Sightings.Sighting> sightings) {}

    record Student(long accountId, String username, String name, String section) {}

    private static final String STARTERS = """
            select u.id, u.username, u.name from sittings t join accounts u on u.id = t.account_id
            where t.contest_id = ? order by lower(u.username)""";

    public RoomView of(Caller caller, String slug) {
        sightings.store();
        return contests.read(caller, slug, Seat.ASSISTANT, "see the room", contest -> {
            requireSittings(contest);
            Instant now = clock.instant();
            LongFunction<Allowance> allowances = contest.allowances();
            Map<Long, List<Sightings.Sighting>> seen = Sightings.in(contest.id);
            return new RoomView(
                    Pause.at(Pauses.in(contest.id), now).map(Pause::from).orElse(null),
                    work.countWithheld(contest.id),
                    students(contest).stream()
                            .map(student -> seat(
                                    student,
                                    allowances.apply(student.accountId()),
                                    seen.getOrDefault(student.accountId(), List.of()),
                                    now))
                            .toList());
        });
    }

    static void requireSittings(Contest contest) {
        if (!contest.supervision.hasSittings()) {
            throw Refusal.wrongState(contest.title + " is no exam, and has neither a duration nor an access code.");
        }
    }

    /** Lists a course's students, or outside a course those who have started. */
    static List<Student> students(Contest contest) {
        if (contest.courseId == null) {
            return Sql.list(
                    STARTERS, row -> new Student(row.getLong(1), row.getString(2), row.getString(3), ""), contest.id);
        }
        return EnrolledStudent.in(contest.courseId).stream()
                .map(one -> new Student(one.accountId(), one.username(), one.name(), one.section()))
                .toList();
    }

    private static SeatView seat(Student student, Allowance own, List<Sightings.Sighting> all, Instant now) {
        // Those of a sitting that has become void say nothing of this one.
        List<Sightings.Sighting> seen = all.stream()
                .filter(one -> !one.lastAt().isBefore(own.startsAt()))
                .toList();
        return new SeatView(
                student.username(),
                student.name(),
                student.section(),
                stateOf(own, now),
                own.startsAt(),
                own.startedAt(),
                own.openUntil(),
                own.runs(now) ? own.left(now).toSeconds() : null,
                own.timeFactor(),
                seen.stream()
                        .map(Sightings.Sighting::lastAt)
                        .max(Instant::compareTo)
                        .orElse(null),
                flags(seen),
                seen);
    }

    private static SittingState stateOf(Allowance own, Instant now) {
        if (!own.hasEnded(now)) {
            return own.hasBegun(now) ? SittingState.SITTING : SittingState.NOT_STARTED;
        }
        return own.mustStart()
                ? SittingState.ABSENT
                : own.finishedAt() == null ? SittingState.TIME_UP : SittingState.HANDED_IN;
    }

    /** One browser and one token are usual, as when a student reads in the one and sends from a terminal. */
    private static List<RoomFlag> flags(List<Sightings.Sighting> seen) {
        List<RoomFlag> flags = new ArrayList<>();
        if (differ(seen.stream().filter(Sightings.Sighting::browser).map(Sightings.Sighting::client))) {
            flags.add(RoomFlag.SECOND_BROWSER);
        }
        if (differ(seen.stream().filter(one -> !one.browser()).map(Sightings.Sighting::client))) {
            flags.add(RoomFlag.SECOND_TOKEN);
        }
        if (differ(seen.stream().map(Sightings.Sighting::address))) {
            flags.add(RoomFlag.SECOND_ADDRESS);
        }
        if (seen.stream().anyMatch(Sightings.Sighting::outside)) {
            flags.add(RoomFlag.OUTSIDE_THE_ROOM);
        }
        return flags;
    }

    private static boolean differ(Stream<?> values) {
        return values.distinct().count() > 1;
    }
}
