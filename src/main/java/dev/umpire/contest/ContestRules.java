package dev.umpire.contest;

import dev.umpire.contest.terms.Attendance;
import dev.umpire.contest.terms.StoredTerms;
import dev.umpire.course.Sections;
import dev.umpire.scoring.time.Period;
import dev.umpire.scoring.time.Schedule;
import dev.umpire.scoring.time.Terms;
import java.time.Instant;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/**
 * One version of a contest, with all that is needed to admit work to it. Many threads share it, so the entity must not
 * be changed. A student's section and sitting change without a new version, and come as an {@link Attendance}.
 *
 * @param granted the terms that staff have granted, by account
 * @param extras the further inputs and programs that staff have given, by account
 */
public record ContestRules(
        Contest contest, Schedule schedule, Map<Long, Terms> granted, Map<Long, Integer> extras, Bounds bounds) {

    /** The first and the last of anybody's starts, and the last instant at which anybody's work is taken. */
    public record Bounds(Instant firstStart, Instant lastStart, Instant lastClose) {

        static Bounds of(Schedule schedule, Collection<Terms> granted) {
            List<Period> windows = schedule.possibleWindows(granted);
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
                contest, schedule, granted, Adjustment.extrasIn(contest.id), Bounds.of(schedule, granted.values()));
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
