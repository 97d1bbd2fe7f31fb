package dev.umpire.problemformat;

import dev.umpire.problemformat.yaml.Yaml;
import java.time.Duration;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/**
 * The limits that a package sets.
 *
 * @param validationTime what a validator may take; generators and the reference get as much, and as much memory
 * @param languages the codes of those in which students may write; empty for all
 * @param allowsFileWriting whether a solution may change the files that its working folder starts with
 */
public record PackageLimits(
        Timing timing,
        long memoryBytes,
        long outputBytes,
        long codeBytes,
        Duration compilationTime,
        long compilationMemoryBytes,
        Duration validationTime,
        long validationMemoryBytes,
        List<String> languages,
        boolean allowsFileWriting) {
    private static final List<String> KEYS = List.of(StringUtils.split("time_limit time_multipliers time_resolution"
            + " time_multiplier time_safety_margin memory output code compilation_time compilation_memory"
            + " validation_time validation_memory validation_output validation_passes"));

    public static PackageLimits read(Yaml limits, Timing timing, Yaml languages, Yaml fileWriting) {
        limits.allowOnly(KEYS, Finding.Level.WARNING);
        return new PackageLimits(
                timing,
                memory(limits.get("memory")),
                (long) limits.get("output").wholeNumber(8, 1, 256) << 20,
                (long) limits.get("code").wholeNumber(128, 1, 16_384) << 10,
                time(limits.get("compilation_time")),
                memory(limits.get("compilation_memory")),
                time(limits.get("validation_time")),
                memory(limits.get("validation_memory")),
                languages.words(List.of()).stream()
                        .filter(code -> !code.equals("all"))
                        .toList(),
                Boolean.parseBoolean(fileWriting.oneOf(List.of("true", "false", "True", "False"))));
    }

    private static long memory(Yaml mebibytes) {
        return (long) mebibytes.wholeNumber(2048, 1, 8192) << 20;
    }

    private static Duration time(Yaml seconds) {
        return Duration.ofSeconds(seconds.wholeNumber(60, 1, 3600));
    }
}
