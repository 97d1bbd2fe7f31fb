package dev.umpire.web;

import dev.umpire.platform.Refusal;
import java.util.Map;

/** What the forms call the API's fields. */
public final class FieldLabels {
    private static final Map<String, String> LABELS = Map.ofEntries(
            Map.entry("starts_at", "the start"),
            Map.entry("ends_at", "the deadline"),
            Map.entry("late.until", "the end of the late days"),
            Map.entry("late.percent_per_day", "the percentage per day"),
            Map.entry("late.percent_per_hour", "the percentage per hour"),
            Map.entry("late.grace_minutes", "the grace period"),
            Map.entry("late", "late work"),
            Map.entry("duration_minutes", "the duration"),
            Map.entry("access_code", "an access code"),
            Map.entry("code", "the code"),
            Map.entry("exam", "an exam"),
            Map.entry("networks", "the list of networks"),
            Map.entry("seb_config_keys", "the list of config keys"),
            Map.entry("programs", "the number of programs"),
            Map.entry("modes", "the way to answer"),
            Map.entry("sections", "the list of sections"),
            Map.entry("sections.name", "a section's name"),
            Map.entry("sections.starts_at", "a section's start"),
            Map.entry("sections.ends_at", "a section's deadline"),
            Map.entry("categories", "the list of categories"),
            Map.entry("categories.name", "a category's name"),
            Map.entry("categories.weight", "a category's weight"),
            Map.entry("categories.drop_lowest", "the number to drop"),
            Map.entry("freeze_at", "the freeze"),
            Map.entry("penalty_minutes", "the penalty"),
            Map.entry("time_zone", "the time zone"),
            Map.entry("time_factor", "the time factor"),
            Map.entry("expires_at", "the link's end"),
            Map.entry("origins", "each address"),
            Map.entry("authorization_url", "the authorization URL"),
            Map.entry("token_url", "the token URL"),
            Map.entry("keys_url", "the key set URL"),
            Map.entry("current_password", "the current password"),
            Map.entry("input", "the layout of the input"),
            Map.entry("where", "the list of rules"),
            Map.entry("checker", "the way of comparing"),
            Map.entry("checker_program", "the checker"),
            Map.entry("starts_on", "the first day"));

    private FieldLabels() {}

    /** Words a refusal for a page. */
    public static String sentence(Refusal refusal) {
        return refusal.forPage(field -> LABELS.getOrDefault(field, field.replace('_', ' ')));
    }
}
