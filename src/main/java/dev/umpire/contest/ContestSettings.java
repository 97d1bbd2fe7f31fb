package dev.umpire.contest;

import dev.umpire.problem.LanguageRules;
import dev.umpire.problemformat.Mode;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/** A contest's settings at one moment, as text: for the log, and to tell whether they have changed. */
final class ContestSettings {
    /** The settings that affect grades or who sees them, in the order in which the log shows them. */
    private final Map<String, String> values = new LinkedHashMap<>();

    /** The settings that a description leaves out, since they restrict nothing. */
    private final Set<String> unset = new HashSet<>();

    private final String title;

    ContestSettings(Contest contest) {
        title = contest.title;
        put("starts_at", contest.startsAt);
        put("ends_at", contest.endsAt);
        put("time_zone", contest.period().zone());
        put("scoring", contest.scoring.label());
        put("problems", contest.problemSlugs());
        put("course", contest.course().map(course -> course.slug).orElse(null));
        put("attempts", contest.attempts);
        put("modes", contest.modes().stream().map(Mode::label).toList());
        put("require_source", contest.requireSource);
        put("drills", contest.drills);
        put("feedback", contest.feedback.label());
        put("penalty_minutes", contest.penaltyMinutes);
        put("leaderboard", contest.leaderboard.label());
        put("freeze_at", contest.freezeAt);
        put("late.until", contest.lateUntil);
        put("late.percent_per_day", contest.latePercentPerDay);
        Supervision sitting = contest.supervision;
        putIfSet("late.percent_per_hour", contest.latePercentPerHour);
        putIfSet("late.grace_minutes", contest.graceMinutes == 0 ? null : contest.graceMinutes);
        putIfSet("exam", sitting.exam() ? true : null);
        putIfSet("duration_minutes", sitting.durationMinutes());
        putIfSet("access_code", sitting.accessCode());
        putList("networks", sitting.networks(), "all");
        putList("seb_config_keys", sitting.sebConfigKeys(), "none");
        putIfSet("programs", contest.programs);
        putIfSet("weight", contest.weight);
        putIfSet("category", contest.category);
        putList(
                "points",
                contest.points().entrySet().stream()
                        .map(worth -> worth.getKey() + " " + Concessions.plain(worth.getValue()))
                        .toList(),
                "none");
        putList(
                "sections",
                contest.sections().stream()
                        .map(one -> one.name() + (one.startsAt() == null ? "" : " from " + one.startsAt()) + " until "
                                + one.endsAt())
                        .toList(),
                "none");
        LanguageRules rules = contest.languageRules();
        putList("languages", rules.languages(), "all");
        putList(
                "time_factors",
                rules.timeFactors().entrySet().stream()
                        .map(factor -> factor.getKey() + " " + factor.getValue().toPlainString())
                        .toList(),
                "none");
    }

    private void putList(String name, List<String> items, String ifEmpty) {
        put(name, items.isEmpty() ? ifEmpty : items);
        if (items.isEmpty()) {
            unset.add(name);
        }
    }

    private void putIfSet(String name, @Nullable Object value) {
        put(name, value);
        if (value == null) {
            unset.add(name);
        }
    }

    private void put(String name, @Nullable Object value) {
        values.put(name, value == null ? "none" : value.toString());
    }

    /** Returns a hash that differs whenever any setting does. */
    String version() {
        return DigestUtils.sha256Hex(title + "\n" + describe()).substring(0, 16);
    }

    /** Lists the settings, apart from the title. */
    String describe() {
        return values.keySet().stream()
                .filter(name -> !unset.contains(name))
                .map(name -> name + ": " + values.get(name))
                .collect(Collectors.joining("; "));
    }

    /** Lists the settings that differ, apart from the title. */
    String changesSince(ContestSettings before) {
        return values.keySet().stream()
                .filter(name -> !Objects.equals(before.values.get(name), values.get(name)))
                .map(name -> name + ": " + before.values.get(name) + " -> " + values.get(name))
                .collect(Collectors.joining("; "));
    }
}
