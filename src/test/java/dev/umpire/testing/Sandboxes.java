package dev.umpire.testing;

import dev.umpire.run.build.Toolchain;
import dev.umpire.run.language.Language;
import dev.umpire.run.language.Languages;
import dev.umpire.run.sandbox.Sandbox;
import dev.umpire.run.sandbox.TrustedRunner;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.FileUtils;

/** The sandbox for tests, with self-tests that are run once for all of them. */
public final class Sandboxes {
    private static final Toolchain TOOLCHAIN =
            new Toolchain(new Sandbox(List.of()), FileUtils.getTempDirectory().toPath());

    private static final Toolchain UNCONFINED =
            new Toolchain(new TrustedRunner(), FileUtils.getTempDirectory().toPath());

    private Sandboxes() {}

    /** Runs programs as plain processes, which start several times faster. It is for tests whose subject is not the sandbox. */
    public static Toolchain unconfined() {
        return UNCONFINED;
    }

    /** Requires the sandbox, and the languages with these codes in it. */
    public static Toolchain require(String... languages) {
        try {
            Optional<String> defect = TOOLCHAIN.defect();
            for (Language language : Languages.all()) {
                if (defect.isEmpty() && List.of(languages).contains(language.code())) {
                    defect = TOOLCHAIN.defectOf(language);
                }
            }
            Requirements.require(defect.isEmpty(), "a sandbox with " + List.of(languages) + ". " + defect.orElse(""));
            return TOOLCHAIN;
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }
}
