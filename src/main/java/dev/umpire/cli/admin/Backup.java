package dev.umpire.cli.admin;

import dev.umpire.cli.Failure;
import dev.umpire.cli.Umpire;
import dev.umpire.cli.terminal.Amounts;
import dev.umpire.cli.terminal.Terminal;
import dev.umpire.platform.DataFolder;
import dev.umpire.platform.Environment;
import dev.umpire.platform.backup.Dump;
import dev.umpire.platform.backup.Manifest;
import dev.umpire.platform.postgres.Database;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Parameters;

/** Copies the installation's database into a file. */
@Command(
        name = "backup",
        description = {
            "Copies the whole installation into one file, whether or not the server runs.",
            "Run it as the server's user, with its UMPIRE_DATA or UMPIRE_DB_URL."
        })
public final class Backup implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = "Where to write. An earlier file stays until the new one is whole.")
    Path file = Path.of("");

    @Override
    public Integer call() throws IOException {
        Path target = target();
        Environment environment = Environment.system();
        Manifest manifest;
        try (Database database = Database.openBesideServer(environment, DataFolder.from(environment));
                Terminal terminal = new Terminal()) {
            manifest = new Dump(
                            database.jdbcUrl(),
                            Umpire.Version.number(),
                            table -> terminal.showBriefly("Copying " + table))
                    .writeTo(target);
        }
        Terminal.say("Backed up " + Amounts.count(manifest.rows(), "row", "rows") + ", as of " + manifest.taken()
                + ", to " + file + " (" + Amounts.bytes(Files.size(target)) + ").");
        return ExitCode.OK;
    }

    /** Resolves the target. The backup is renamed to it, which would replace a link or a device. */
    private Path target() throws IOException {
        boolean earlier = Files.isRegularFile(file);
        if (!earlier
                && (Files.exists(file, LinkOption.NOFOLLOW_LINKS)
                        || file.toString().equals("-"))) {
            throw Failure.usage("A backup cannot be written to '" + file + "'. Name a plain file, or a new one.");
        }
        Path target = earlier ? file.toRealPath() : file;
        Path folder = target.toAbsolutePath().getParent();
        if (folder == null || !Files.isDirectory(folder)) {
            throw Failure.usage("There is no folder " + folder + " to write the backup in.");
        }
        if (!Files.isWritable(folder)) {
            throw Failure.usage("You may not write to the folder " + folder + ". Name a file in another.");
        }
        return target;
    }
}
