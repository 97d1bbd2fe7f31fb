package dev.umpire.problemformat;

import dev.umpire.problemformat.yaml.Yaml;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The time limit per test case, or how to derive it.
 *
 * @param given null when it is to be derived
 * @param headroom the limit is at least this many times the slowest accepted run
 * @param margin a solution that is too slow should take this many times the limit
 * @param resolution a derived limit is a multiple of this
 */
public record Timing(@Nullable Duration given, double headroom, double margin, Duration resolution) {
    /** DOMjudge's default, for a package with neither a limit nor a measured solution. */
    public static final Duration FALLBACK = Duration.ofSeconds(10);

    public static final double SHORTEST_SECONDS = 0.01;
    public static final double LONGEST_SECONDS = 600;

    public static Timing read(Yaml limits, Format format, Optional<Duration> domjudges) {
        Yaml own = limits.get("time_limit");
        Optional<Duration> given = own.isPresent() ? Optional.of(seconds(own)) : domjudges;
        if (domjudges.isPresent() && !domjudges.equals(given)) {
            own.report("differs from the time limit in DOMjudge's files. Keep one of them.");
        }
        Yaml factors = limits.get("time_multipliers");
        boolean legacy = format == Format.LEGACY;
        return new Timing(
                given.orElse(null),
                factors.get("ac_to_time_limit")
                        .number(limits.get("time_multiplier").number(legacy ? 5 : 2, 1, 1000), 1, 1000),
                factors.get("time_limit_to_tle")
                        .number(limits.get("time_safety_margin").number(legacy ? 2 : 1.5, 1, 1000), 1, 1000),
                seconds(limits.get("time_resolution")));
    }

    private static Duration seconds(Yaml value) {
        return Duration.ofMillis(Math.round(1000 * value.number(1, SHORTEST_SECONDS, LONGEST_SECONDS)));
    }

    /** The limit to derive for a problem whose slowest accepted run took this long. */
    public Duration limitFor(Duration slowest) {
        double steps = Math.ceil(slowest.toMillis() * headroom / resolution.toMillis());
        return resolution.multipliedBy(Math.max(1, (long) steps));
    }
}
