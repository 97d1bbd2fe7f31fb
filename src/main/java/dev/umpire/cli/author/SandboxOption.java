package dev.umpire.cli.author;

import dev.umpire.cli.Failure;
import dev.umpire.run.build.Toolchain;
import dev.umpire.run.sandbox.Sandbox;
import dev.umpire.run.sandbox.TrustedRunner;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Option;

/** The option of the commands that run a package's programs on this machine. */
final class SandboxOption {
    @Option(
            names = "--no-sandbox",
            description = "Run its programs with all your rights. Only for a package that you trust.")
    boolean noSandbox;

    /** It works in the scratch folder {@code folder}, and has not been tested yet. */
    Toolchain toolchain(Path folder) {
        return new Toolchain(noSandbox ? new TrustedRunner() : new Sandbox(List.of()), folder);
    }

    /** Ends the command if the sandbox does not work. */
    Toolchain workingToolchain(Path folder) throws InterruptedException {
        Toolchain toolchain = toolchain(folder);
        Optional<String> defect = toolchain.defect();
        if (defect.isPresent()) {
            throw Failure.usage(defect.get() + "\nTo check a package that you trust without it, add --no-sandbox.");
        }
        return toolchain;
    }
}
