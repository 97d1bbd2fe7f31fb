package dev.umpire.platform.postgres;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;

/** A finished run of one of the system's or PostgreSQL's programs, with all that it printed. */
record CommandResult(boolean succeeded, String output) {
    /** A program that cannot be started counts as one that failed. */
    static CommandResult tryToRun(List<String> command) throws IOException, InterruptedException {
        // Output goes to a file, because a server that pg_ctl leaves running could hold a pipe open.
        File output = Files.createTempFile("umpire", ".log").toFile();
        try {
            ProcessBuilder builder = new ProcessBuilder(command)
                    // The cluster's user may be unable to enter our own working folder.
                    .directory(output.toPath().getRoot().toFile())
                    .redirectErrorStream(true)
                    .redirectOutput(output);
            builder.environment().keySet().removeIf(name -> name.startsWith("PG") || name.startsWith("UMPIRE_"));
            builder.environment().put("LC_ALL", "C");
            Process process;
            try {
                process = builder.start();
            } catch (IOException e) {
                return new CommandResult(false, String.valueOf(e.getMessage()));
            }
            process.getOutputStream().close();
            boolean succeeded = process.waitFor() == 0;
            return new CommandResult(succeeded, new String(Files.readAllBytes(output.toPath()), UTF_8).strip());
        } finally {
            output.delete();
        }
    }
}
