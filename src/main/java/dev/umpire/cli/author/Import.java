package dev.umpire.cli.author;

import dev.umpire.cli.Failure;
import dev.umpire.cli.TemporaryFolder;
import dev.umpire.convert.CannotConvert;
import dev.umpire.convert.polygon.PolygonImport;
import dev.umpire.problemformat.Findings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Converts a Polygon export. */
@Command(
        name = "import",
        description = {
            "Converts a Polygon export into a package, with its statement, checker, tests and solutions.",
            "Tests that a standard export lacks are made by its generators and its main solution."
        })
public final class Import implements Callable<Integer> {
    @Parameters(index = "0", paramLabel = "DIR_OR_ZIP", description = "The export.")
    Path source = Path.of("");

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "FOLDER",
            description = "The package to make (the problem's short name).")
    @Nullable
    Path target;

    @Mixin
    SandboxOption sandbox = new SandboxOption();

    @Override
    public Integer call() throws IOException, InterruptedException {
        Check.requirePackage(source);
        Path scratch = TemporaryFolder.create();
        Findings findings = new Findings();
        try {
            PolygonImport export = PolygonImport.open(source, scratch, findings);
            NewPackage made = new NewPackage(
                    target != null
                            ? target
                            : Path.of(Failure.requireSlug(
                                    export.shortName().toLowerCase(Locale.ROOT), " Name a folder after the export.")));
            made.fillFrom(export.convert(sandbox.toolchain(scratch)));
            ReportText.print(findings.all());
            System.out.println("Wrote " + made.path() + ". Next:");
            System.out.println("  umpire check " + made.path());
            System.out.println("  umpire push " + made.path() + " --publish");
            return ExitCode.OK;
        } catch (CannotConvert e) {
            ReportText.print(findings.all());
            throw Failure.refused(String.valueOf(e.getMessage()));
        }
    }
}
