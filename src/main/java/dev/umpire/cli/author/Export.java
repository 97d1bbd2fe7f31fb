package dev.umpire.cli.author;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.cli.Failure;
import dev.umpire.cli.TemporaryFolder;
import dev.umpire.cli.terminal.Terminal;
import dev.umpire.convert.CannotConvert;
import dev.umpire.convert.icpc.IcpcExport;
import dev.umpire.judge.PackagePrograms;
import dev.umpire.problemformat.Finding;
import dev.umpire.problemformat.Findings;
import dev.umpire.problemformat.Timing;
import dev.umpire.run.build.Toolchain;
import dev.umpire.verify.Verifier;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Writes a package for other judges. */
@Command(
        name = "export",
        description = {
            "Writes a plain ICPC package that other judges take, with generated test data and validators of its own.",
            "The package must pass its check."
        })
public final class Export implements Callable<Integer> {
    private static final int SEEDS = 5;

    /** In the order in which they are tried. More judges read the first. */
    private static final List<String> FORMATS = List.of("legacy", "2025-09");

    @Parameters(index = "0", paramLabel = "DIR_OR_ZIP", description = "The package.")
    Path source = Path.of("");

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "TARGET",
            description = "The folder to make, or the zip if it ends in .zip (SLUG-icpc.zip).")
    @Nullable
    Path target;

    @Option(
            names = "--format",
            paramLabel = "legacy|2025-09",
            description = "The version of the package format (legacy, unless that cannot hold the problem).")
    @Nullable
    String format;

    @Option(names = "--pass-fail", description = "Require all parts, for a judge that knows no scores.")
    boolean isPassFail;

    @Mixin
    SandboxOption sandbox = new SandboxOption();

    @Override
    public Integer call() throws IOException, InterruptedException {
        Check.requirePackage(source);
        if (format != null && !FORMATS.contains(format)) {
            throw Failure.usage("--format must be " + String.join(" or ", FORMATS) + ".");
        }
        String slug =
                FilenameUtils.getBaseName(source.toAbsolutePath().normalize().toString());
        NewPackage made = new NewPackage(requireNonNullElse(target, Path.of(slug + "-icpc.zip")));
        Path folder = TemporaryFolder.create();
        Toolchain toolchain = sandbox.workingToolchain(folder);
        Verifier.Verification checked = Check.verify(source, toolchain, SEEDS, folder);
        if (!checked.report().passed()) {
            ReportText.print(checked.report().findings().stream()
                    .filter(finding -> finding.level() == Finding.Level.ERROR)
                    .toList());
            throw Failure.refused("The package does not pass its check, so nothing was written.");
        }
        PackagePrograms programs =
                PackagePrograms.of(checked.problem().orElseThrow(), folder.resolve(Verifier.BUILDS), toolchain);
        Duration limit = requireNonNullElse(checked.report().timeLimit(), Timing.FALLBACK);
        String refusal = "";
        for (String version : format == null ? FORMATS : List.of(format)) {
            Findings findings = new Findings();
            IcpcExport.Form form = new IcpcExport.Form(version.equals(FORMATS.get(0)), isPassFail);
            try (Terminal terminal = new Terminal()) {
                terminal.show("Writing the package");
                made.fillFrom(new IcpcExport(programs, slug, limit, form, findings)
                        .write(Files.createTempDirectory(folder, "export")));
            } catch (CannotConvert e) {
                refusal = String.valueOf(e.getMessage());
                continue;
            }
            ReportText.print(findings.all());
            System.out.println(("Wrote " + made.path() + ", in the format " + version + ". " + refusal).strip());
            return ExitCode.OK;
        }
        throw Failure.refused(refusal);
    }
}
