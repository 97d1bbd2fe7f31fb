package dev.umpire.run.build;

import org.jspecify.annotations.Nullable;

/**
 * The result of a language's self-test. Exactly one of the two is null.
 *
 * @param version of its compiler or interpreter
 * @param defect why it does not work, and what to do
 */
public record LanguageStatus(
        @Nullable String version, @Nullable String defect) {}
