package dev.umpire.cli.author;

import dev.umpire.cli.Failure;
import dev.umpire.cli.TemporaryFolder;
import dev.umpire.cli.terminal.Terminal;
import dev.umpire.run.build.Toolchain;
import dev.umpire.verify.Progress;
import dev.umpire.verify.Report;
import dev.umpire.verify.Verifier;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Verifies a package on this machine. */
@Command(
        name = "check",
        description = {
            "Verifies a package, as an upload would, with no server and no database.",
            "Exits with 0 when it passes, warnings or not, and with 1 when it has errors."
        })
public final class Check implements Callable<Integer> {
    @Parameters(paramLabel = "DIR_OR_ZIP", description = "The package.")
    Path source = Path.of("");

    @Mixin
    SandboxOption sandbox = new SandboxOption();

    @Option(
            names = "--seeds",
            paramLabel = "N",
            description = "How many inputs of each part to try (${DEFAULT-VALUE}).")
    int seeds = Verifier.DEFAULT_SEEDS;

    @Override
    public Integer call() throws IOException, InterruptedException {
        requirePackage(source);
        if (seeds < Verifier.MIN_SEEDS || seeds > Verifier.MAX_SEEDS) {
            throw Failure.usage("--seeds must be from " + Verifier.MIN_SEEDS + " to " + Verifier.MAX_SEEDS + ".");
        }
        Path folder = TemporaryFolder.create();
        Toolchain toolchain = sandbox.workingToolchain(folder);
        Report report = verify(source, toolchain, seeds, folder).report();
        ReportText.print(report.findings(), report.table());
        System.out.println(ReportText.summary(report.findings()));
        return report.passed() ? ExitCode.OK : ExitCode.SOFTWARE;
    }

    /** Shows its progress meanwhile. */
    static Verifier.Verification verify(Path source, Toolchain toolchain, int seeds, Path folder)
            throws IOException, InterruptedException {
        try (Terminal terminal = new Terminal()) {
            Progress progress = (step, done, total) -> terminal.show(Progress.describe(step, done, total));
            return new Verifier(toolchain, seeds, progress).verify(source, folder);
        }
    }

    static void requirePackage(Path source) {
        if (!Files.isDirectory(source) && !Files.isRegularFile(source)) {
            throw Failure.usage("There is no folder or zip at " + source + ".");
        }
    }
}
