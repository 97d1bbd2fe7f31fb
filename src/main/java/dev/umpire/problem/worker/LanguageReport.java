package dev.umpire.problem.worker;

import org.jspecify.annotations.Nullable;

/**
 * The result of a language's self-test on one worker. Both the version and the defect are null until the test has ended.
 *
 * @param version null unless the language works
 * @param defect why it does not work, and what to do
 */
public record LanguageReport(
        String code, @Nullable String version, @Nullable String defect) {
    public static LanguageReport untested(String code) {
        return new LanguageReport(code, null, null);
    }

    public boolean works() {
        return version != null;
    }

    public boolean failed() {
        return defect != null;
    }
}
