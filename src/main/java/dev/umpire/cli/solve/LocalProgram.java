package dev.umpire.cli.solve;

import dev.umpire.cli.Failure;
import dev.umpire.cli.TemporaryFolder;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/** A student's own command. It runs in their folder, with their environment and rights, and through no shell. */
final class LocalProgram {
    private static final long WATCH_MILLIS = 50;
    private static final long LONGEST_GRACE_MILLIS = 100;

    private final List<String> words;

    private LocalProgram(List<String> words) {
        this.words = words;
    }

    /** Refuses a command that could not start, so that no input is taken for it. */
    static LocalProgram of(List<String> words) {
        if (words.stream().anyMatch(word -> word.indexOf(0xFFFD) >= 0)) {
            throw Failure.usage("The command has characters that this locale lacks. Try again with LC_ALL=C.UTF-8.");
        }
        // Windows has rules of its own for finding a program.
        if (File.separatorChar == '/') {
            requireProgram(words.get(0));
        }
        return new LocalProgram(List.copyOf(words));
    }

    private static void requireProgram(String name) {
        File here = new File(name);
        if (name.contains("/") ? isProgram(here) : isOnPath(name)) {
            return;
        }
        String advice = "";
        if (isProgram(here)) {
            advice = " For the one in this folder, write ./" + name + ".";
        } else if (here.isFile()) {
            advice = " That file is not executable: put what runs it first, such as python3, or use chmod +x.";
        } else if (name.contains(" ")) {
            advice = " Give the command's words apart, with no quotes around them all.";
        }
        throw Failure.usage("The program '" + name + "' was not found." + advice + " Nothing was submitted.");
    }

    private static boolean isOnPath(String name) {
        for (String folder :
                System.getenv().getOrDefault("PATH", ":/bin:/usr/bin").split(":", -1)) {
            if (isProgram(new File(folder.isEmpty() ? "." : folder, name))) {
                return true;
            }
        }
        return false;
    }

    private static boolean isProgram(File file) {
        return file.isFile() && file.canExecute();
    }

    /**
     * Runs the program with files for input and output, so that neither side can block. Standard error is inherited.
     *
     * @param tooLate is asked now and then; once it is true, the program is stopped
     */
    LocalRun run(Path input, Path output, long outputLimit, BooleanSupplier tooLate) throws InterruptedException {
        ProcessBuilder builder =
                new ProcessBuilder(words).redirectInput(input.toFile()).redirectOutput(output.toFile());
        long started = System.nanoTime();
        Process process = start(builder);
        boolean late = false;
        while (!process.waitFor(WATCH_MILLIS, TimeUnit.MILLISECONDS)) {
            late = tooLate.getAsBoolean() && process.isAlive();
            if (late || output.toFile().length() > outputLimit) {
                stop(process);
                break;
            }
        }
        Duration time = Duration.ofNanos(System.nanoTime() - started);
        // Ctrl-C reaches the program too, which may exit with 0 and half an output before we get the signal.
        if (TemporaryFolder.isRemovedWithin(Math.min(time.toMillis() / 10, LONGEST_GRACE_MILLIS))) {
            throw new InterruptedException();
        }
        return new LocalRun(time, process.exitValue(), output.toFile().length(), outputLimit, late);
    }

    Process startWithPipes() {
        return start(new ProcessBuilder(words));
    }

    private static Process start(ProcessBuilder builder) {
        restoreEnvironment(
                builder.redirectError(ProcessBuilder.Redirect.INHERIT).environment());
        try {
            return builder.start();
        } catch (IOException e) {
            throw Failure.usage(e.getMessage() + ". If it is a script, check its first line. Nothing was submitted.");
        }
    }

    private static void restoreEnvironment(Map<String, String> environment) {
        environment.remove("UMPIRE_LAUNCH_HOME");
        environment.remove("UMPIRE_LAUNCH_JAR");
        String locale = environment.remove("UMPIRE_LAUNCH_LC_ALL");
        if (locale != null && locale.isEmpty()) {
            environment.remove("LC_ALL");
        } else if (locale != null) {
            environment.put("LC_ALL", locale);
        }
    }

    static void stop(Process process) throws InterruptedException {
        // Once it is gone, its children can no longer be found.
        List<ProcessHandle> descendants = process.descendants().toList();
        process.destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
        process.waitFor();
    }
}
