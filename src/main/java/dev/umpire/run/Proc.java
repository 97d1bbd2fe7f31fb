package dev.umpire.run;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads what Linux says of its processes. */
final class Proc {
    static final Path ROOT = Path.of("/proc");

    /** Linux reports CPU time in hundredths of a second. */
    private static final long MILLIS_PER_TICK = 10;

    /**
     * A process's parent and CPU time.
     *
     * @param childrenMillis of the children that it has waited for
     */
    record Stat(long parent, long ownMillis, long childrenMillis) {}

    private Proc() {}

    static Path folder(long pid) {
        return ROOT.resolve(Long.toString(pid));
    }

    /** Empty when the process has ended. */
    static Optional<Stat> stat(long pid) {
        String stat = read(folder(pid).resolve("stat"));
        // The name, in brackets, is the program's to choose.
        String[] fields = stat.substring(stat.lastIndexOf(')') + 1).strip().split(" ", 16);
        // One that is being taken apart has no group, and reports no parent.
        return fields.length < 16 || fields[2].equals("-1")
                ? Optional.empty()
                : Optional.of(new Stat(
                        Long.parseLong(fields[1]),
                        millis(fields[11]) + millis(fields[12]),
                        millis(fields[13]) + millis(fields[14])));
    }

    /** The folders of its threads; none when it has ended. */
    static List<Path> threads(long pid) {
        Path tasks = folder(pid).resolve("task");
        return Stream.of(requireNonNullElse(tasks.toFile().list(), new String[0]))
                .map(tasks::resolve)
                .toList();
    }

    /** The folder of the thread that asks, if the system has one. */
    static Optional<Path> ownThread() {
        try {
            return Optional.of(ROOT.resolve("thread-self").toRealPath());
        } catch (IOException notLinux) {
            return Optional.empty();
        }
    }

    /** Whether it has a core, or waits for one. */
    static boolean isRunnable(Path thread) {
        String stat = read(thread.resolve("stat"));
        return stat.startsWith(") R", stat.lastIndexOf(')'));
    }

    /** The time that it has spent on a core, and in waits for one that are over. */
    static long runnableNanos(Path thread) {
        String[] fields = read(thread.resolve("schedstat")).split(" ", 3);
        return fields.length < 3 ? 0 : Long.parseLong(fields[0]) + Long.parseLong(fields[1]);
    }

    private static long millis(String ticks) {
        return Long.parseLong(ticks) * MILLIS_PER_TICK;
    }

    /** Empty when the process has ended. */
    static String read(Path file) {
        try {
            return Files.readString(file, ISO_8859_1);
        } catch (IOException ended) {
            return "";
        }
    }
}
