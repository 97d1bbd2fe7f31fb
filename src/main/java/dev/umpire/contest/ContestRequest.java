package dev.umpire.contest;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.course.Courses;
import dev.umpire.judge.OfferedLanguages;
import dev.umpire.judge.source.TimeFactor;
import dev.umpire.platform.Fields;
import dev.umpire.platform.Instants;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.StoredJson;
import dev.umpire.platform.http.Given;
import dev.umpire.problem.LanguageRules;
import dev.umpire.problemformat.Mode;
import dev.umpire.run.language.Language;
import dev.umpire.scoring.Scoring;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/**
 * A contest as an instructor sends it. An option that is null has its default, unless that would show the contest or
 * its board to more people. The options from {@code exam} to {@code sections} stay as they are when they are left out.
 *
 * @param timeZone for the instants that have no offset, and outside a course for the late days
 * @param languages null to keep those that it has, and empty for all
 * @param timeFactors by the language's code; null to keep those that it has
 * @param reason for the log
 * @param version of the settings that were read; null to replace whatever is stored
 */
public record ContestRequest(
        @Nullable String title,
        @Nullable String course,
        @Nullable String startsAt,
        @Nullable String endsAt,
        @Nullable String timeZone,
        @Nullable String scoring,
        @Nullable List<@Nullable String> problems,
        @Nullable Integer attempts,
        @Nullable List<@Nullable String> modes,
        @Nullable List<@Nullable String> languages,
        @Nullable Map<String, @Nullable BigDecimal> timeFactors,
        @Nullable String feedback,
        @Nullable Boolean drills,
        @Nullable Boolean requireSource,
        @Nullable String leaderboard,
        @Nullable String freezeAt,
        @Nullable Integer penaltyMinutes,
        @Nullable LateRequest late,
        @Nullable Boolean exam,

        @Schema(implementation = Integer.class, nullable = true) @Nullable
        Given<Integer> durationMinutes,

        @Schema(implementation = String.class, nullable = true) @Nullable
        Given<String> accessCode,

        @Nullable List<@Nullable String> networks,
        @Nullable List<@Nullable String> sebConfigKeys,

        @Schema(implementation = Integer.class, nullable = true) @Nullable
        Given<Integer> programs,

        @Nullable Map<String, @Nullable BigDecimal> points,

        @Schema(implementation = BigDecimal.class, nullable = true) @Nullable
        Given<BigDecimal> weight,

        @Schema(implementation = String.class, nullable = true) @Nullable
        Given<String> category,

        @Nullable List<@Nullable SectionRequest> sections,
        @Nullable String reason,
        @Nullable String version) {
    public record LateRequest(
            @Nullable String until,
            @Nullable BigDecimal percentPerDay,
            @Nullable BigDecimal percentPerHour,
            @Nullable Integer graceMinutes) {}

    /** One section's own times. Without a start, the contest's holds. */
    public record SectionRequest(
            @Nullable String name,
            @Nullable String startsAt,
            @Nullable String endsAt) {}

    static final int MOST_ATTEMPTS = 10_000;

    private static final int MOST_PROBLEMS = 200;

    /** Sets all but the course, which must be set already, and the problems. Refuses with 422 what is invalid. */
    void applyTo(Contest contest, Instant now) {
        Supervision before = contest.supervision;
        boolean running = before.hasSittings() && contest.hasStarted(now);
        contest.supervision = SittingOptions.chosen(this, before);
        contest.programs =
                Given.orKeep(programs, contest.programs, most -> Fields.number("programs", most, 1, MOST_ATTEMPTS));
        contest.title = Courses.title(title);
        contest.scoring = Fields.choice("scoring", Fields.required("scoring", scoring), List.of(Scoring.values()));
        contest.penaltyMinutes = Fields.number("penalty_minutes", requireNonNullElse(penaltyMinutes, 20), 0, 10_000);
        contest.attempts = Fields.number("attempts", requireNonNullElse(attempts, 3), 1, MOST_ATTEMPTS);
        contest.modes = chosenModes().stream().map(Mode::name).toArray(String[]::new);
        contest.languageRules = StoredJson.write(chosenLanguageRules(contest.languageRules()));
        applyFeedback(contest);
        contest.requireSource = requireNonNullElse(requireSource, false);
        contest.leaderboard = chosenAudience(contest);
        Instants instants = Instants.in(timeZone);
        contest.timeZone = requireNonNullElse(timeZone, "UTC");
        contest.startsAt = instants.read("starts_at", startsAt);
        contest.endsAt = instants.read("ends_at", endsAt);
        if (!contest.endsAt.isAfter(contest.startsAt)) {
            throw Refusal.invalidField("ends_at", "must be after %s.", "starts_at");
        }
        PolicyOptions.apply(this, contest, instants);
        applyFreeze(contest, instants);
        SittingOptions.requireConsistent(
                contest, running && Objects.equals(before.durationMinutes(), contest.supervision.durationMinutes()));
    }

    /** A request without {@code feedback} must not show results that are withheld. */
    private void applyFeedback(Contest contest) {
        boolean withheld = contest.feedback == Feedback.NONE;
        if (feedback != null) {
            contest.feedback = Fields.choice("feedback", feedback, List.of(Feedback.values()));
        } else if (!withheld) {
            contest.feedback = contest.supervision.exam() ? Feedback.VERDICT : Feedback.HINTS;
        }
        contest.releasedAt = withheld && contest.feedback == Feedback.NONE ? contest.releasedAt : null;
        contest.drills = requireNonNullElse(drills, !contest.supervision.exam() && contest.feedback != Feedback.NONE);
    }

    /** A request without {@code leaderboard} must not show the board to anybody new. */
    private Audience chosenAudience(Contest contest) {
        if (leaderboard != null) {
            return Fields.choice("leaderboard", leaderboard, List.of(Audience.values()));
        }
        // A new contest has no audience yet.
        if (contest.leaderboard == Audience.STAFF || contest.leaderboard == Audience.PARTICIPANTS) {
            return contest.leaderboard;
        }
        if (contest.supervision.exam()) {
            return Audience.STAFF;
        }
        return contest.courseId == null ? Audience.PUBLIC : Audience.PARTICIPANTS;
    }

    /** A new freeze time starts a new freeze, even if the previous one was thawed. */
    private void applyFreeze(Contest contest, Instants instants) {
        Instant freeze = freezeAt == null ? null : instants.read("freeze_at", freezeAt);
        if (freeze != null
                && (freeze.isBefore(contest.startsAt)
                        || freeze.isAfter(requireNonNullElse(contest.lateUntil, contest.endsAt)))) {
            throw Refusal.invalidField(
                    "freeze_at", "must lie from %s to %s.", "starts_at", late == null ? "ends_at" : "late.until");
        }
        if (!Objects.equals(freeze, contest.freezeAt)) {
            contest.freezeAt = freeze;
            contest.thawedAt = null;
        }
    }

    private List<Mode> chosenModes() {
        List<Mode> all = List.of(Mode.values());
        if (modes == null) {
            return all;
        }
        if (modes.isEmpty()) {
            throw Refusal.invalidField("modes", "must not be empty. Leave it out to allow all.");
        }
        return modes.stream()
                .map(mode -> Fields.choice("modes", String.valueOf(mode), all))
                .distinct()
                .toList();
    }

    private LanguageRules chosenLanguageRules(LanguageRules before) {
        List<String> codes = languages == null
                ? before.languages()
                : languages.stream()
                        .map(code -> knownCode("languages", String.valueOf(code), before.languages()))
                        .distinct()
                        .toList();
        if (timeFactors == null) {
            return new LanguageRules(codes, before.timeFactors());
        }
        SortedMap<String, BigDecimal> factors = new TreeMap<>();
        timeFactors.forEach((code, factor) -> {
            String field = "time_factors."
                    + knownCode("time_factors", code, before.timeFactors().keySet());
            factors.put(
                    code, new TimeFactor(Fields.decimal(field, Fields.required(field, factor), "0.1", "20")).value());
        });
        return new LanguageRules(codes, factors);
    }

    /** A code that the contest has already may stay, so that it can be saved after a description was removed. */
    private static String knownCode(String field, String code, Collection<String> stored) {
        List<String> offered =
                OfferedLanguages.among(List.of()).stream().map(Language::code).toList();
        if (!offered.contains(code) && !stored.contains(code)) {
            throw Refusal.invalidField(
                    field,
                    "names " + Refusal.quote(code) + ", which is not one of this server's languages: "
                            + String.join(", ", offered) + ".");
        }
        return code;
    }

    List<String> problemSlugs() {
        Set<String> slugs = new LinkedHashSet<>();
        for (String slug : Fields.required("problems", problems)) {
            if (!slugs.add(Fields.required("A slug in problems", slug))) {
                throw Refusal.invalidField("problems", "lists " + Refusal.quote(String.valueOf(slug)) + " twice.");
            }
        }
        if (slugs.size() > MOST_PROBLEMS) {
            throw Refusal.invalidField(
                    "problems", "lists " + slugs.size() + " slugs; the limit is " + MOST_PROBLEMS + ".");
        }
        return List.copyOf(slugs);
    }
}
