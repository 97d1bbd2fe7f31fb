package dev.umpire.grading;

import dev.umpire.platform.Environment;

/**
 * The settings of grading.
 *
 * @param storageLimit the bytes of inputs and submissions that one account may have stored
 * @param searchesUnasked whether a counterexample is sought before anybody asks for it
 */
public record GradingSettings(long storageLimit, boolean searchesUnasked) {
    public static GradingSettings from(Environment environment) {
        return new GradingSettings(
                (long) environment.number("UMPIRE_STORAGE_LIMIT_MIB", 1024, 1, 100_000_000) << 20,
                environment.isFirstOf("UMPIRE_COUNTEREXAMPLES", "always", "asked"));
    }
}
