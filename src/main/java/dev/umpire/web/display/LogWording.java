package dev.umpire.web.display;

import dev.umpire.course.GradeLog;
import io.quarkus.qute.TemplateExtension;
import io.quarkus.qute.TemplateExtension.TemplateAttribute;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Words the entries of the grade log for a page. The log stores the API's names, as in {@code ends_at: old -> new}. */
@TemplateExtension
final class LogWording {
    private static final Pattern SETTING = Pattern.compile("[a-z_.]+: .*");

    /** How a stored sentence names its problem. */
    private static final Pattern PROBLEM = Pattern.compile("^((?:Revision|Rejudge) \\d+ of )([\\w-]+)");

    private static final Map<String, String> ACTIONS = Map.ofEntries(
            Map.entry("create", "Contest made"),
            Map.entry("edit", "Settings changed"),
            Map.entry("delete", "Contest deleted"),
            Map.entry("thaw", "Freeze ended"),
            Map.entry("settle", "Judge error settled"),
            Map.entry("course", "Course changed"),
            Map.entry("enrol", "Student enrolled"),
            Map.entry("drop", "Student dropped"),
            Map.entry("staff", "Staff changed"),
            Map.entry("publish", "Revision published"),
            Map.entry("release", "Results released"),
            Map.entry("pause", "Clocks"),
            Map.entry("time", "More time"),
            Map.entry("lms", "LMS"),
            Map.entry("merge", "Accounts merged"),
            Map.entry("hide", "Problem hidden"));

    private static final Map<String, String> FIELDS = Map.ofEntries(
            Map.entry("starts_at", "Start"),
            Map.entry("ends_at", "Deadline"),
            Map.entry("attempts", "Inputs"),
            Map.entry("modes", "Answers"),
            Map.entry("require_source", "Program required"),
            Map.entry("penalty_minutes", "Penalty in minutes"),
            Map.entry("freeze_at", "Freeze"),
            Map.entry("duration_minutes", "Duration in minutes"),
            Map.entry("seb_config_keys", "Config keys"),
            Map.entry("late.until", "Late work until"),
            Map.entry("late.grace_minutes", "Grace period in minutes"),
            Map.entry("late.percent_per_hour", "Percentage lost per hour"),
            Map.entry("late.percent_per_day", "Percentage lost per day"));

    private static final Map<String, String> VALUES = Map.of(
            "true", "yes",
            "false", "no",
            "icpc", "ICPC",
            "output", "outputs",
            "play", "games",
            "source", "programs");

    private LogWording() {}

    static String actionInWords(GradeLog.LogEntry entry) {
        return inWords(ACTIONS, entry.action());
    }

    /** Returns a line for each changed setting, or the entry's sentence if it is not a list of settings. */
    static List<String> lines(GradeLog.LogEntry entry, @TemplateAttribute Object visit) {
        List<String> settings = List.of(entry.detail().split("; "));
        return settings.stream().allMatch(SETTING.asMatchPredicate())
                ? settings.stream().map(setting -> line(setting, visit)).toList()
                : List.of(sentence(entry.detail(), visit));
    }

    private static String sentence(String detail, Object visit) {
        return PROBLEM.matcher(detail.replace(" -> ", " → "))
                .replaceFirst(found -> "$1" + Matcher.quoteReplacement(Titles.problem(visit, found.group(2))));
    }

    private static String line(String setting, Object visit) {
        String field = StringUtils.substringBefore(setting, ": ");
        return Stream.of(StringUtils.substringAfter(setting, ": ").split(" -> "))
                .distinct()
                .map(value -> value(field, value, visit))
                .collect(Collectors.joining(" → ", inWords(FIELDS, field) + ": ", ""));
    }

    private static String value(String field, String value, Object visit) {
        if (value.equals("[]") || value.equals("none")) {
            return "none";
        }
        return Stream.of(StringUtils.strip(value, "[]").split(", "))
                .map(item -> switch (field) {
                    case "problems" -> Titles.problem(visit, item);
                    case "course" -> Titles.course(visit, item);
                    case "languages" -> Wording.asLanguage(item);
                    case "time_factors" ->
                        Wording.asLanguage(StringUtils.substringBefore(item, " ")) + " × "
                                + StringUtils.substringAfter(item, " ");
                    default -> VALUES.getOrDefault(item, item);
                })
                .collect(Collectors.joining(", "));
    }

    private static String inWords(Map<String, String> known, String name) {
        return known.getOrDefault(name, StringUtils.capitalize(name.replace('_', ' ')));
    }
}
