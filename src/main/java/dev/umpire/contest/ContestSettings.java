package dev.umpire.contest;

import dev.umpire.problemformat.Mode;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/** A contest's settings at one moment, as text: for the log, and to tell whether they have changed. */
final class ContestSettings {
    /** A setting that bears on grades or on who sees them, as the log shows it. */
    private record Setting(String name, Function<Contest, @Nullable Object> value) {
        String of(Contest contest) {
            Object found = value.apply(contest);
            return found == null ? "none" : found.toString();
        }
    }

    private static final List<Setting> LOGGED = List.of(
            new Setting("starts_at", contest -> contest.startsAt),
            new Setting("ends_at", contest -> contest.endsAt),
            new Setting("time_zone", contest -> contest.period().zone()),
            new Setting("scoring", contest -> contest.scoring.label()),
            new Setting("problems", Contest::problemSlugs),
            new Setting(
                    "course",
                    contest -> contest.course().map(course -> course.slug).orElse(null)),
            new Setting("attempts", contest -> contest.attempts),
            new Setting(
                    "modes",
                    contest -> contest.modes().stream().map(Mode::label).toList()),
            new Setting("require_source", contest -> contest.requireSource),
            new Setting("drills", contest -> contest.drills),
            new Setting("feedback", contest -> contest.feedback.label()),
            new Setting("penalty_minutes", contest -> contest.penaltyMinutes),
            new Setting("leaderboard", contest -> contest.leaderboard.label()),
            new Setting("freeze_at", contest -> contest.freezeAt),
            new Setting("late.until", contest -> contest.lateUntil),
            new Setting("late.percent_per_day", contest -> contest.latePercentPerDay));

    private final List<String> values;
    private final String version;

    ContestSettings(Contest contest) {
        this.values = LOGGED.stream().map(setting -> setting.of(contest)).toList();
        this.version = DigestUtils.sha256Hex(String.join("\n", contest.title, describe()))
                .substring(0, 16);
    }

    /** Differs whenever any setting does. */
    String version() {
        return version;
    }

    /** All but the title. */
    String describe() {
        return IntStream.range(0, LOGGED.size())
                .mapToObj(i -> LOGGED.get(i).name() + ": " + values.get(i))
                .collect(Collectors.joining("; "));
    }

    /** Empty when nothing but the title has changed. */
    String changesSince(ContestSettings before) {
        return IntStream.range(0, LOGGED.size())
                .filter(i -> !before.values.get(i).equals(values.get(i)))
                .mapToObj(i -> LOGGED.get(i).name() + ": " + before.values.get(i) + " -> " + values.get(i))
                .collect(Collectors.joining("; "));
    }
}
