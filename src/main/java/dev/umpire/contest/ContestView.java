package dev.umpire.contest;

import dev.umpire.account.Caller;
import dev.umpire.course.Seat;
import dev.umpire.problem.LanguageRules;
import dev.umpire.problemformat.Mode;
import dev.umpire.scoring.Scoring;
import dev.umpire.scoring.time.Period;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A contest as one caller sees it. It can be sent back as it is.
 *
 * @param problems empty for all but staff until the caller has begun, as are the points
 * @param languages the codes of those in which it takes programs; empty for all
 * @param frozen whether the board is frozen now
 * @param slipDays its course's budget, if those can be spent here; else 0
 * @param accessCode null for all but staff, as are the networks, the config keys and the sections
 * @param needsCode whether starting it takes an access code
 * @param sealed whether its problems and its students' work are shut to all who are not sitting it
 * @param releasedAt when its withheld results were last released, or null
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
        int slipDays,
        boolean exam,
        @Nullable Integer durationMinutes,
        @Nullable String accessCode,
        boolean needsCode,
        @Nullable List<String> networks,
        @Nullable List<String> sebConfigKeys,
        boolean sealed,
        @Nullable Instant releasedAt,
        @Nullable Integer programs,
        SortedMap<String, BigDecimal> points,
        @Nullable BigDecimal weight,
        @Nullable String category,
        @Nullable List<SectionTimes> sections,
        @Nullable String version,
        Seat role,
        @Nullable Allowance yours) {
    /** Whether students sit it, under a clock that staff can stop. */
    public boolean hasSittings() {
        return exam || durationMinutes != null || needsCode;
    }

    /** From when the caller may take part. */
    public Instant opensAt() {
        return yours == null ? startsAt : yours.startsAt();
    }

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
        return new Period(startsAt, endsAt, late, ZoneId.of(timeZone), scoring == Scoring.ICPC);
    }

    /** Shows an entity without the cache, which must not get what the transaction under way has changed. */
    static ContestView ofStored(Contest contest, Caller caller, Instant now) {
        return of(
                new Admissions.Claim(
                        ContestRules.of(contest),
                        contest.seatOf(caller),
                        Participation.of(contest, caller.accountId())),
                now);
    }

    public static ContestView of(Admissions.Claim claim, Instant now) {
        Contest contest = claim.contest();
        ContestRules.Details details = claim.rules().details();
        Period period = claim.rules().schedule().usual();
        LanguageRules rules = contest.languageRules();
        Supervision sitting = contest.supervision;
        Participation own = claim.seat() == Seat.STUDENT ? claim.participation() : null;
        boolean staff = claim.seat().isStaff();
        boolean knowsProblems = staff
                || (own == null
                        ? contest.hasStarted(now)
                                && !contest.hidesFromOthers(claim.rules().bounds(), now)
                        : own.knowsProblems(now));
        return new ContestView(
                contest.slug,
                contest.title,
                details.course(),
                contest.startsAt,
                contest.endsAt,
                period.zone().getId(),
                contest.scoring,
                knowsProblems ? details.problems() : List.of(),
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
                period.chargesLateness() ? details.slipDays() : 0,
                sitting.exam(),
                sitting.durationMinutes(),
                staff ? sitting.accessCode() : null,
                sitting.accessCode() != null,
                staff ? sitting.networks() : null,
                staff ? sitting.sebConfigKeys() : null,
                contest.isSealed(now, claim.rules()::isOver),
                contest.releasedAt,
                contest.programs,
                knowsProblems ? details.points() : new TreeMap<>(),
                contest.weight,
                contest.category,
                staff ? contest.sections() : null,
                staff ? details.version() : null,
                claim.seat(),
                own == null ? null : own.allowance());
    }
}
