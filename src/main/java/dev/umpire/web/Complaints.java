package dev.umpire.web;

import java.util.Comparator;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** Rewords a refusal, which is written for the API, for somebody who sees only the pages. */
public final class Complaints {
    /** Advice that only a program could take, as a sentence of its own. */
    private static final Pattern API_ADVICE = Pattern.compile(
            "(?<=\\.) (?:With curl|Leave \\?contest=|Say which with \\?|DELETE |Check the address; |[^.']*/api/v1/).*?\\.(?= [A-Z]|$)");

    private static final Map<String, String> LABELS = Map.ofEntries(
            Map.entry("starts_at", "the start"),
            Map.entry("ends_at", "the deadline"),
            Map.entry("late.until", "the end of the late days"),
            Map.entry("late.percent_per_day", "the percentage per day"),
            Map.entry("freeze_at", "the freeze"),
            Map.entry("penalty_minutes", "the penalty"),
            Map.entry("time_zone", "the time zone"),
            Map.entry("time_factor", "the time factor"),
            Map.entry("expires_at", "the link's end"),
            Map.entry("current_password", "the current password"),
            Map.entry("starts_on", "the first day"),
            Map.entry("Open a new attempt to get another input", "Get a new input"),
            Map.entry("Open a new attempt", "Get a new input"),
            Map.entry("This attempt is", "This input is"),
            Map.entry("Send ends_at, time_factor or", "Give a deadline, a time factor or"),
            Map.entry("Send points, attempts or", "Give points, further inputs or"),
            Map.entry("Add an offset, or choose", "Choose"),
            Map.entry("add &skip_unknown=true", "tick the box"));

    /** What a user wrote comes in quotes, and stays as it is. */
    private static final Pattern QUOTE_OR_LABEL = Pattern.compile(LABELS.keySet().stream()
            .sorted(Comparator.comparing(String::length).reversed())
            .map(Pattern::quote)
            .collect(Collectors.joining("|", "(?<!\\w)'[^']*'|", "")));

    /** A field's name, and not a username, which keeps its case. */
    private static final Pattern STARTS_WITH_FIELD =
            Pattern.compile("the |[a-z]+ (?:must|is missing|goes only|lists) ?");

    private Complaints() {}

    public static String forPage(String detail) {
        String plain = QUOTE_OR_LABEL
                .matcher(API_ADVICE.matcher(detail).replaceAll("").replaceFirst("^Attempt \\d+", "This input"))
                .replaceAll(found -> Matcher.quoteReplacement(LABELS.getOrDefault(found.group(), found.group())));
        return STARTS_WITH_FIELD.matcher(plain).lookingAt() ? StringUtils.capitalize(plain) : plain;
    }
}
