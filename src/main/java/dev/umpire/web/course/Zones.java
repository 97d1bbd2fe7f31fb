package dev.umpire.web.course;

import io.quarkus.qute.TemplateExtension;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Time zones in forms, as {@code {zones:offered(current)}}. */
@TemplateExtension(namespace = "zones")
final class Zones {
    private static final List<String> OF_PLACES = ZoneId.getAvailableZoneIds().stream()
            .filter(zone -> zone.equals("UTC")
                    || zone.matches(
                            "(Africa|America|Antarctica|Arctic|Asia|Atlantic|Australia|Europe|Indian|Pacific)/.*"))
            .sorted()
            .toList();

    private Zones() {}

    static List<String> offered(String current) {
        return Stream.concat(OF_PLACES.stream(), Stream.of(current)).distinct().toList();
    }

    /** Formats an instant for a {@code datetime-local} field. Null gives an empty string. */
    static String local(@Nullable Instant instant, String zone) {
        return instant == null
                ? ""
                : LocalDateTime.ofInstant(instant, ZoneId.of(zone))
                        .truncatedTo(ChronoUnit.MINUTES)
                        .toString();
    }
}
