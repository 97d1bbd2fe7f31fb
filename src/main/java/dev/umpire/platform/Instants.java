package dev.umpire.platform;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.time.temporal.TemporalAccessor;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads the instants in one request.
 *
 * @param zone the request's {@code time_zone}, for those that have no offset; null when it has none
 */
public record Instants(@Nullable ZoneId zone) {
    private static final Instant EARLIEST = Instant.parse("2000-01-01T00:00:00Z");
    private static final Instant LATEST = Instant.parse("2900-01-01T00:00:00Z");

    public static Instants in(@Nullable String timeZone) {
        return new Instants(timeZone == null ? null : zone(timeZone));
    }

    public static ZoneId zone(String name) {
        if (!ZoneId.getAvailableZoneIds().contains(name)) {
            throw Refusal.invalidField(
                    "time_zone",
                    "must be an IANA name, such as America/New_York or UTC, not " + Refusal.quote(name) + ".");
        }
        return ZoneId.of(name);
    }

    /** Refuses with 422 what is missing, unreadable or ambiguous. */
    public Instant read(String field, @Nullable String text) {
        String written = Fields.required(field, text).strip().replace(' ', 'T');
        try {
            TemporalAccessor time =
                    DateTimeFormatter.ISO_DATE_TIME.parseBest(written, OffsetDateTime::from, LocalDateTime::from);
            Instant instant = time instanceof LocalDateTime local ? place(field, local) : Instant.from(time);
            return inRange(field, instant.truncatedTo(ChronoUnit.MICROS));
        } catch (DateTimeException e) {
            throw Refusal.invalidField(
                    field,
                    "must be a date and time such as 2027-11-03T23:59:00-04:00, not " + Refusal.quote(written) + ".");
        }
    }

    public static Instant inRange(String field, Instant instant) {
        if (instant.isBefore(EARLIEST) || !instant.isBefore(LATEST)) {
            throw Refusal.invalidField(field, "must lie in the years 2000 to 2899.");
        }
        return instant;
    }

    private Instant place(String field, LocalDateTime local) {
        if (zone == null) {
            throw Refusal.invalidField(
                            field, "has no offset. Add one, such as Z or -04:00, or send an IANA time_zone beside it.")
                    .onPages("Choose a time zone.");
        }
        List<ZoneOffset> offsets = zone.getRules().getValidOffsets(local);
        if (offsets.size() != 1) {
            throw Refusal.invalidField(
                            field,
                            "is unclear: the clocks change in " + zone + ", so " + local
                                    + (offsets.isEmpty() ? " does not exist" : " comes twice")
                                    + ". Choose another time.")
                    .withAdvice("Or add an offset.");
        }
        return local.toInstant(offsets.get(0));
    }
}
