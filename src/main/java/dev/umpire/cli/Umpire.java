package dev.umpire.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.quarkus.runtime.annotations.QuarkusMain;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ScopeType;

/** The entry point. */
@QuarkusMain
@Command(
        name = "umpire",
        description = "An online judge that gives every student an input of their own.",
        subcommands = {
            Serve.class,
            Doctor.class,
            New.class,
            Check.class,
            Login.class,
            Push.class,
            Publish.class,
            RejudgeCommand.class,
            Compare.class
        },
        mixinStandardHelpOptions = true,
        versionProvider = Umpire.Version.class,
        scope = ScopeType.INHERIT)
public final class Umpire {
    private Umpire() {}

    public static void main(String... arguments) {
        CommandLine command = new CommandLine(new Umpire())
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExecutionExceptionHandler((thrown, failed, parsed) -> explain(thrown));
        // A validator's flags are passed on as they are, even one that looks like an option.
        requireNonNull(command.getSubcommands().get("compare")).setStopAtPositional(true);
        System.exit(command.execute(arguments));
    }

    private static int explain(Exception thrown) throws Exception {
        if (TemporaryFolder.isRemoved()) {
            return ExitCode.SOFTWARE;
        }
        if (thrown instanceof Failure failure) {
            System.err.println("umpire: " + Terminal.safe(String.valueOf(failure.getMessage())));
            return failure.exitCode();
        }
        if (thrown instanceof IOException || thrown instanceof UncheckedIOException) {
            System.err.println(
                    "umpire: A file could not be read or written. " + ExceptionUtils.getRootCauseMessage(thrown));
            return ExitCode.USAGE;
        }
        throw thrown;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() throws IOException {
            return new String[] {
                "umpire " + IOUtils.resourceToString("/version.txt", UTF_8).strip()
            };
        }
    }
}
