package dev.umpire.contest;

import dev.umpire.contest.terms.Attendance;
import dev.umpire.contest.terms.StoredTerms;
import dev.umpire.course.Course;
import dev.umpire.course.Sections;
import dev.umpire.scoring.time.Period;
import dev.umpire.scoring.time.Schedule;
import dev.umpire.scoring.time.Terms;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/**
 * One version of a contest, with all that is needed to admit work to it and to show it. Many threads share it, so the entity must not
 * be changed. A student's section and sitting change without a new version, and come as an {@link Attendance}.
 *
 * @param granted the terms that staff have granted, by account
 * @param extras the further inputs and programs that staff have given, by account
 */
public record ContestRules(
        Contest contest,
        Schedule schedule,
        Map<Long, Terms> granted,
        Map<Long, Integer> extras,
        Bounds bounds,
        Details details) {

    /** What a view of the contest needs from other tables. The version is that of {@link ContestView}. */
    record Details(
            @Nullable String course,
            int slipDays,
            List<String> problems,
            SortedMap<String, BigDecimal> points,
            String version) {

        static Details of(Contest contest) {
            Optional<Course> course = contest.course();
            return new Details(
                    course.map(found -> found.slug).orElse(null),
                    course.map(found -> found.slipDays).orElse(0),
                    contest.problemSlugs(),
                    Collections.unmodifiableSortedMap(contest.points()),
                    new ContestSettings(contest).version());
        }
    }

    /** The first and the last of anybody's starts, and the last instant at which anybody's work is taken. */
    public record Bounds(Instant firstStart, Instant lastStart, Instant lastClose) {

        static Bounds of(List<Period> windows) {
            List<Instant> starts = windows.stream().map(Period::start).toList();
            return new Bounds(
                    Collections.min(starts),
                    Collections.max(starts),
                    Collections.max(windows.stream().map(Period::closesAt).toList()));
        }
    }

    public static ContestRules of(Contest contest) {
        Schedule schedule = contest.schedule();
        Map<Long, Terms> granted = StoredTerms.granted(contest.courseId, List.of(contest.id));
        return new ContestRules(
                contest,
                schedule,
                granted,
                Adjustment.extrasIn(contest.id),
                Bounds.of(schedule.possibleWindows(granted.values())),
                Details.of(contest));
    }

    public Allowance allowanceOf(long accountId, Attendance attendance) {
        Terms given = granted.getOrDefault(accountId, Terms.NONE);
        Terms terms = new Terms(
                schedule.sections().isEmpty() ? List.of() : Sections.keysIn(attendance.section()),
                given.accommodation(),
                given.contests());
        return Allowance.of(
                contest, schedule, terms.with(contest.id, attendance.sitting()), extras.getOrDefault(accountId, 0));
    }

    /** Whether it has closed for everybody. */
    public boolean isOver(Instant now) {
        return now.isAfter(bounds.lastClose());
    }
}
