package dev.umpire.cli.admin;

import dev.umpire.cli.Failure;
import dev.umpire.cli.terminal.Terminal;
import dev.umpire.platform.DataFolder;
import dev.umpire.platform.Environment;
import dev.umpire.platform.backup.BackupFile;
import dev.umpire.platform.backup.Load;
import dev.umpire.platform.backup.Manifest;
import dev.umpire.platform.postgres.Database;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Parameters;

/** Rebuilds an installation from a backup. */
@Command(
        name = "restore",
        description = {
            "Rebuilds an installation from a backup, in a new data folder or an empty database.",
            "Run it as the server's user, with its UMPIRE_DATA or UMPIRE_DB_URL, before its first start."
        })
public final class Restore implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = "A file that umpire backup wrote.")
    Path file = Path.of("");

    @Override
    public Integer call() throws IOException {
        if (!Files.isRegularFile(file)) {
            throw Failure.usage("'" + file + "' is not a file. Name one that umpire backup wrote.");
        }
        Environment environment = Environment.system();
        Manifest manifest;
        List<String> leftOut;
        try (BackupFile backup = BackupFile.open(file);
                Database database = Database.openWithoutServer(environment, DataFolder.from(environment));
                Terminal terminal = new Terminal()) {
            manifest = backup.manifest();
            leftOut = new Load(database.jdbcUrl(), table -> terminal.showBriefly("Loading " + table)).readFrom(backup);
        }
        if (!leftOut.isEmpty()) {
            Terminal.note("These tables are not Umpire's, and stay in the file: " + String.join(", ", leftOut));
        }
        Terminal.say("Restored the installation as of " + manifest.taken() + ". Start it with: umpire serve");
        return ExitCode.OK;
    }
}
