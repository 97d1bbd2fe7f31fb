package dev.umpire.contest;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.platform.Fields;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.http.ClientAddresses;
import dev.umpire.platform.http.Given;
import dev.umpire.problemformat.Mode;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Applies the options of a request that say how a contest is sat. One that is left out stays as it is. */
final class SittingOptions {

    private static final int MOST_MINUTES = 366 * 24 * 60;
    private static final int MOST_ITEMS = 200;

    private SittingOptions() {}

    static Supervision chosen(ContestRequest request, Supervision before) {
        return new Supervision(
                requireNonNullElse(request.exam(), before.exam()),
                Given.orKeep(
                        request.durationMinutes(),
                        before.durationMinutes(),
                        minutes -> Fields.number("duration_minutes", minutes, 1, MOST_MINUTES)),
                Given.orKeep(
                        request.accessCode(),
                        before.accessCode(),
                        code -> StringUtils.defaultIfEmpty(Fields.line("access_code", code, 100), null)),
                list(
                        "networks",
                        request.networks(),
                        before.networks(),
                        block -> ClientAddresses.block(block).isPresent(),
                        "CIDR blocks, such as 192.0.2.0/24"),
                list(
                        "seb_config_keys",
                        request.sebConfigKeys(),
                        before.sebConfigKeys(),
                        key -> key.matches("[0-9a-f]{64}"),
                        "config keys of 64 hexadecimal digits"));
    }

    private static List<String> list(
            String field,
            @Nullable List<@Nullable String> sent,
            List<String> stored,
            Predicate<String> valid,
            String what) {
        if (sent == null) {
            return stored;
        }
        if (sent.size() > MOST_ITEMS) {
            throw Refusal.invalidField(field, "lists " + sent.size() + "; the limit is " + MOST_ITEMS + ".");
        }
        Set<String> items = new LinkedHashSet<>();
        for (String given : sent) {
            String item = String.valueOf(given).strip().toLowerCase(Locale.ROOT);
            if (!valid.test(item)) {
                throw Refusal.invalidField(field, "must list " + what + ". " + Refusal.quote(item) + " is not one.");
            }
            items.add(item);
        }
        return List.copyOf(items);
    }

    /**
     * Refuses with 422 the settings that contradict how the contest is sat.
     *
     * @param mayCutClocks whether the period may be shorter than the clock, as when staff end a running exam early
     */
    static void requireConsistent(Contest contest, boolean mayCutClocks) {
        Supervision rules = contest.supervision;
        Integer minutes = rules.durationMinutes();
        if (rules.hasSittings() && contest.lateUntil != null) {
            throw Refusal.invalidField(
                    "late",
                    "does not go with %s: a sitting takes no late work. Give more time in the room instead.",
                    rules.exam() ? "exam" : minutes == null ? "access_code" : "duration_minutes");
        }
        if (rules.exam() && contest.drills) {
            throw Refusal.invalidField("drills", "must be off with %s, which shuts drills away.", "exam");
        }
        if (rules.exam() && contest.courseId == null && !rules.needsStart()) {
            throw Refusal.invalidField(
                    "exam",
                    "needs %s or %s outside a course, or it would shut every account's work away.",
                    "duration_minutes",
                    "access_code");
        }
        if (contest.programs != null && !contest.modes().contains(Mode.SOURCE)) {
            throw Refusal.invalidField(
                    "programs", "caps what %s does not allow. Allow programs, or remove the cap.", "modes");
        }
        if (minutes != null && !mayCutClocks) {
            if (contest.startsAt.plus(Duration.ofMinutes(minutes)).isAfter(contest.endsAt)) {
                throw Refusal.invalidField(
                        "duration_minutes", "is longer than the time from %s to %s.", "starts_at", "ends_at");
            }
            for (SectionTimes section : contest.sections()) {
                Instant start = requireNonNullElse(section.startsAt(), contest.startsAt);
                if (start.plus(Duration.ofMinutes(minutes)).isAfter(section.endsAt())) {
                    throw Refusal.invalidField(
                            "duration_minutes",
                            "is longer than the time that the section " + Refusal.quote(section.name()) + " has.");
                }
            }
        }
    }
}
