package dev.umpire.grading;

import dev.umpire.platform.Environment;

/**
 * The settings of grading.
 *
 * @param storageLimit the bytes of inputs and submissions that one account may have stored
 */
public record GradingSettings(long storageLimit) {
    public static GradingSettings from(Environment environment) {
        return new GradingSettings((long) environment.number("UMPIRE_STORAGE_LIMIT_MIB", 1024, 1, 100_000_000) << 20);
    }
}
