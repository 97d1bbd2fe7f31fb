package dev.umpire.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.umpire.cli.admin.Backup;
import dev.umpire.cli.admin.Doctor;
import dev.umpire.cli.admin.Restore;
import dev.umpire.cli.admin.Serve;
import dev.umpire.cli.author.Check;
import dev.umpire.cli.author.Compare;
import dev.umpire.cli.author.Export;
import dev.umpire.cli.author.Import;
import dev.umpire.cli.author.New;
import dev.umpire.cli.author.Publish;
import dev.umpire.cli.author.Push;
import dev.umpire.cli.author.RejudgeCommand;
import dev.umpire.cli.client.Json;
import dev.umpire.cli.client.Login;
import dev.umpire.cli.client.WarmUp;
import dev.umpire.cli.solve.Leaderboard;
import dev.umpire.cli.solve.ProblemsCommand;
import dev.umpire.cli.solve.Solve;
import dev.umpire.cli.solve.Stress;
import dev.umpire.cli.solve.Submit;
import dev.umpire.cli.terminal.JsonOption;
import dev.umpire.cli.terminal.StandardStream;
import dev.umpire.cli.terminal.Terminal;
import dev.umpire.platform.CannotStart;
import dev.umpire.platform.backup.BackupFailure;
import dev.umpire.run.language.BadDescription;
import io.quarkus.runtime.annotations.QuarkusMain;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Help;
import picocli.CommandLine.IParameterExceptionHandler;
import picocli.CommandLine.ScopeType;

/** The entry point. */
@QuarkusMain
@Command(
        name = "umpire",
        description = "An online judge that gives every student an input of their own.",
        mixinStandardHelpOptions = true,
        versionProvider = Umpire.Version.class,
        scope = ScopeType.INHERIT)
public final class Umpire {
    private record Subcommand(String name, Class<?> type) {}

    /** The subcommands, in the order in which the help lists them. */
    private static final List<Subcommand> SUBCOMMANDS = List.of(
            new Subcommand("login", Login.class),
            new Subcommand("problems", ProblemsCommand.class),
            new Subcommand("solve", Solve.class),
            new Subcommand("stress", Stress.class),
            new Subcommand("submit", Submit.class),
            new Subcommand("leaderboard", Leaderboard.class),
            new Subcommand("completion", Completion.class),
            new Subcommand("new", New.class),
            new Subcommand("check", Check.class),
            new Subcommand("import", Import.class),
            new Subcommand("export", Export.class),
            new Subcommand("push", Push.class),
            new Subcommand("publish", Publish.class),
            new Subcommand("rejudge", RejudgeCommand.class),
            new Subcommand("compare", Compare.class),
            new Subcommand("serve", Serve.class),
            new Subcommand("backup", Backup.class),
            new Subcommand("restore", Restore.class),
            new Subcommand("doctor", Doctor.class));

    private static List<Subcommand> offered = SUBCOMMANDS;

    private Umpire() {}

    /** Leaves all other commands out, for a jar that lacks their libraries. */
    static void offerOnly(List<String> names) {
        offered = SUBCOMMANDS.stream()
                .filter(subcommand -> names.contains(subcommand.name()))
                .toList();
    }

    public static void main(String... arguments) {
        Optional<Compare> compare = Compare.ofPlainCall(List.of(arguments));
        if (compare.isPresent()) {
            System.exit(compare.get().call());
        }
        String chosen = arguments.length == 0 ? "" : arguments[0];
        if (offered.size() < SUBCOMMANDS.size() && isAmong(SUBCOMMANDS, chosen) && !isAmong(offered, chosen)) {
            Terminal.note("umpire: This download has no command " + chosen
                    + ". It is in the whole of Umpire, as a checkout or its archive.");
            System.exit(ExitCode.USAGE);
        }
        if (List.of("problems", "solve", "stress", "submit", "leaderboard", "login", "push", "publish", "rejudge")
                .contains(chosen)) {
            new WarmUp().start();
        }
        // No option is of these types, and picocli would load them all.
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        CommandLine command = commandLine(chosen);
        IParameterExceptionHandler usual = command.getParameterExceptionHandler();
        command.setParameterExceptionHandler((mistake, words) -> {
            reportAsJson(mistake.getCommandLine(), words, String.valueOf(mistake.getMessage()));
            return usual.handleParseException(mistake, words);
        });
        command.setExecutionExceptionHandler((thrown, failed, parsed) -> {
            if (TemporaryFolder.isRemoved()) {
                return ExitCode.SOFTWARE;
            }
            Failure failure = explain(thrown);
            Terminal.note("umpire: " + failure.getMessage());
            reportAsJson(failed, arguments, String.valueOf(failure.getMessage()));
            return failure.exitCode();
        });
        System.exit(command.execute(arguments));
    }

    /** Builds the command line with only the chosen subcommand, if it exists, since picocli is slow to read each. */
    static CommandLine commandLine(String chosen) {
        boolean known = isAmong(offered, chosen);
        CommandLine command = new CommandLine(new Umpire());
        for (Subcommand subcommand : offered) {
            if (!known || subcommand.name().equals(chosen)) {
                // A validator's flags are passed on as they are, even one that looks like an option.
                command.addSubcommand(
                        new CommandLine(subcommand.type()).setStopAtPositional(subcommand.type() == Compare.class));
            }
        }
        // Help goes to either stream.
        boolean colour = StandardStream.OUT.takesColour() && StandardStream.ERR.takesColour();
        return command.setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setColorScheme(Help.defaultColorScheme(colour ? Help.Ansi.ON : Help.Ansi.OFF));
    }

    private static boolean isAmong(List<Subcommand> subcommands, String name) {
        boolean found = false;
        for (Subcommand subcommand : subcommands) {
            found |= subcommand.name().equals(name);
        }
        return found;
    }

    private static Failure explain(Exception thrown) throws Exception {
        if (thrown instanceof Failure failure) {
            return failure;
        }
        if (thrown instanceof BadDescription || (thrown instanceof CannotStart setting && setting.isBadSetting())) {
            return Failure.usage(String.valueOf(thrown.getMessage()));
        }
        if (thrown instanceof CannotStart || thrown instanceof BackupFailure) {
            return Failure.refused(String.valueOf(thrown.getMessage()));
        }
        if (thrown instanceof IOException || thrown instanceof UncheckedIOException) {
            return Failure.usage("A file could not be read or written. " + ExceptionUtils.getRootCauseMessage(thrown));
        }
        throw thrown;
    }

    /** Looks for --json in the raw arguments, since parsing may have failed before reaching it. */
    private static void reportAsJson(CommandLine failed, String[] words, String error) {
        if (failed.getCommandSpec().findOption(JsonOption.OPTION) != null
                && Stream.of(words).takeWhile(word -> !word.equals("--")).anyMatch(JsonOption.OPTION::equals)) {
            System.out.println(Json.write(new JsonOption.Fault(error)));
        }
    }

    public static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() throws IOException {
            return new String[] {"umpire " + number()};
        }

        public static String number() throws IOException {
            return IOUtils.resourceToString("/version.txt", UTF_8).strip();
        }
    }
}
