package dev.umpire.web.display;

import dev.umpire.web.Visit;
import io.quarkus.qute.RawString;
import io.quarkus.qute.TemplateExtension;
import io.quarkus.qute.TemplateExtension.TemplateAttribute;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.commons.text.StringEscapeUtils;

/** How times read on a page. The server writes UTC, and {@code times.js} puts the viewer's zone in its place. */
@TemplateExtension
final class Times {
    private static final DateTimeFormatter UTC = DateTimeFormatter.ofPattern(
                    "EEE d MMM uuuu, HH:mm 'UTC'", Locale.ENGLISH)
            .withZone(ZoneOffset.UTC);
    private static final Pattern INSTANT =
            Pattern.compile("\\b\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d(?:\\.\\d{1,9})?Z");

    private Times() {}

    static RawString shown(Instant instant) {
        return element(instant, "");
    }

    /** Shows a time to the second. */
    static RawString exact(Instant instant) {
        return element(instant, " data-exact");
    }

    /** Shows a ticking countdown to the instant. */
    static RawString countdown(Instant instant) {
        return element(instant, " data-countdown role=\"timer\"");
    }

    private static RawString element(Instant instant, String attributes) {
        return new RawString("<time datetime=\"" + instant.truncatedTo(ChronoUnit.MILLIS) + "\"" + attributes + ">"
                + UTC.format(instant) + "</time>");
    }

    /** Escapes a sentence from the services, and shows the ISO instants in it as times. */
    static RawString withTimes(String text) {
        return new RawString(INSTANT.matcher(StringEscapeUtils.escapeHtml4(text))
                .replaceAll(found -> {
                    try {
                        return shown(Instant.parse(found.group())).getValue();
                    } catch (DateTimeParseException onlyLooksLikeOne) {
                        return found.group();
                    }
                }));
    }

    /** Words how long ago something was, to the second. */
    static String ago(Instant instant, @TemplateAttribute Object visit) {
        return length(Duration.between(instant, ((Visit) visit).now()).abs().truncatedTo(ChronoUnit.SECONDS));
    }

    static String asLength(Long seconds) {
        return length(Duration.ofSeconds(seconds));
    }

    static String length(Duration time) {
        return time.toString()
                .substring(2)
                .replace("H", " h ")
                .replace("M", " min ")
                .replace("S", " s")
                .strip();
    }
}
