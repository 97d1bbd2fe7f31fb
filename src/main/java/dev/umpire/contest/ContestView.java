package dev.umpire.contest;

import dev.umpire.account.Caller;
import dev.umpire.course.Seat;
import dev.umpire.problem.LanguageRules;
import dev.umpire.problemformat.Mode;
import dev.umpire.scoring.Period;
import dev.umpire.scoring.Scoring;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/**
 * A contest as one caller sees it. It can be sent back as it is.
 *
 * @param problems empty before the start, for all but staff
 * @param languages the codes of those in which it takes programs; empty for all
 * @param frozen whether the board is frozen now
 * @param version a hash of the settings. A save that sends it back cannot overwrite a newer one. Only staff get it,
 *     since it depends on the problems, which may be secret.
 * @param role the caller's seat
 * @param yours the caller's own terms; null unless they are a student here
 */
public record ContestView(
        String slug,
        String title,
        @Nullable String course,
        Instant startsAt,
        Instant endsAt,
        String timeZone,
        Scoring scoring,
        List<String> problems,
        int attempts,
        List<Mode> modes,
        List<String> languages,
        SortedMap<String, BigDecimal> timeFactors,
        Feedback feedback,
        boolean drills,
        boolean requireSource,
        Audience leaderboard,
        @Nullable Instant freezeAt,
        @Nullable Instant thawedAt,
        boolean frozen,
        int penaltyMinutes,
        Period.@Nullable Late late,
        @Nullable String version,
        Seat role,
        @Nullable Allowance yours) {
    /** The last instant at which the caller's work is not late. */
    public Instant onTimeUntil() {
        return yours == null ? usualPeriod().onTimeUntil() : yours.onTimeUntil();
    }

    /** The last instant at which the caller's work is taken. */
    public Instant openUntil() {
        return yours == null ? usualPeriod().closesAt() : yours.openUntil();
    }

    public LanguageRules languageRules() {
        return new LanguageRules(languages, timeFactors);
    }

    private Period usualPeriod() {
        return new Period(startsAt, endsAt, late, ZoneId.of(timeZone), scoring);
    }

    static ContestView of(Contest contest, Optional<Caller> caller, Instant now) {
        Seat seat = caller.map(contest::seatOf).orElse(Seat.OUTSIDER);
        Period period = contest.period();
        LanguageRules rules = contest.languageRules();
        return new ContestView(
                contest.slug,
                contest.title,
                contest.course().map(course -> course.slug).orElse(null),
                contest.startsAt,
                contest.endsAt,
                period.zone().getId(),
                contest.scoring,
                seat.isStaff() || contest.hasStarted(now) ? contest.problemSlugs() : List.of(),
                contest.attempts,
                contest.modes(),
                rules.languages(),
                rules.timeFactors(),
                contest.feedback,
                contest.drills,
                contest.requireSource,
                contest.leaderboard,
                contest.freezeAt,
                contest.thawedAt,
                contest.freezeAt != null && contest.thawedAt == null && !now.isBefore(contest.freezeAt),
                contest.penaltyMinutes,
                period.late(),
                seat.isStaff() ? new ContestSettings(contest).version() : null,
                seat,
                seat == Seat.STUDENT ? contest.allowanceOf(caller.orElseThrow().accountId()) : null);
    }
}
