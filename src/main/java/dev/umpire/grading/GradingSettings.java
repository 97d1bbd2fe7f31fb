package dev.umpire.grading;

import dev.umpire.platform.Environment;
import java.time.Duration;

/**
 * The settings of grading.
 *
 * @param storageLimit the bytes of inputs and submissions that one account may have stored
 * @param searchesUnasked whether a counterexample is sought before anybody asks for it
 * @param searchTime how long the search for one counterexample may work
 */
public record GradingSettings(long storageLimit, boolean searchesUnasked, Duration searchTime) {
    public static GradingSettings from(Environment environment) {
        return new GradingSettings(
                (long) environment.number("UMPIRE_STORAGE_LIMIT_MIB", 1024, 1, 100_000_000) << 20,
                environment.isFirstOf("UMPIRE_COUNTEREXAMPLES", "always", "asked"),
                Duration.ofSeconds(environment.number("UMPIRE_SEARCH_SECONDS", 30, 1, 600)));
    }
}
