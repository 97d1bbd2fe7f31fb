package dev.umpire.run;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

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
