package dev.umpire.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.quarkus.runtime.annotations.QuarkusMain;
import java.io.IOException;
import java.io.InputStream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The entry point. */
@QuarkusMain
@Command(
        name = "umpire",
        description = "An online judge that gives every student an input of their own.",
        subcommands = {Serve.class, Compare.class},
        mixinStandardHelpOptions = true,
        versionProvider = Umpire.Version.class,
        scope = ScopeType.INHERIT)
public final class Umpire {
    private Umpire() {}

    public static void main(String... arguments) {
        CommandLine command = new CommandLine(new Umpire()).setExpandAtFiles(false);
        // A validator's flags are passed on as they are, even one that looks like an option.
        requireNonNull(command.getSubcommands().get("compare")).setStopAtPositional(true);
        System.exit(command.execute(arguments));
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() throws IOException {
            try (InputStream version = requireNonNull(Umpire.class.getResourceAsStream("/version.txt"))) {
                return new String[] {"umpire " + new String(version.readAllBytes(), UTF_8).strip()};
            }
        }
    }
}
