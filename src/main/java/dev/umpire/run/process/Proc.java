package dev.umpire.run.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNullElse;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** Reads process statistics from Linux's /proc. */
public final class Proc {
    public static final Path ROOT = Path.of("/proc");

    /** Linux reports CPU time in hundredths of a second. */
    private static final long MILLIS_PER_TICK = 10;

    /**
     * A process's parent and CPU time.
     *
     * @param childrenMillis of the children that it has waited for
     * @param paging its counts of page faults and of resident pages, which change whenever its memory grows
     */
    record Stat(long parent, long ownMillis, long childrenMillis, List<String> paging) {}

    /**
     * A thread's scheduling statistics.
     *
     * @param runnable whether it has a core, or waits for one
     * @param waitedNanos for a core, in waits that are over
     * @param startMillis on the clock of {@link #uptimeMillis}
     */
    record Turns(boolean runnable, long ranNanos, long waitedNanos, long count, long startMillis) {
        long runnableNanos() {
            return ranNanos + waitedNanos;
        }

        /** The share of its life that the thread has run. A millisecond is added for the time slice under way. */
        double shareOnACore(long nowMillis) {
            double life = Math.max((double) runnableNanos(), (nowMillis - startMillis - MILLIS_PER_TICK) * 1e6);
            return count == 0 ? 0 : (ranNanos + 1e6) / (life + 1e6);
        }
    }

    private Proc() {}

    static Path folder(long pid) {
        return ROOT.resolve(Long.toString(pid));
    }

    /** Empty when the process has ended. */
    static Optional<Stat> stat(long pid) {
        String[] fields = statFields(folder(pid));
        // A process that is being torn down has no group, and reports no parent.
        return fields.length < 22 || fields[2].equals("-1")
                ? Optional.empty()
                : Optional.of(new Stat(
                        Long.parseLong(fields[1]),
                        millis(fields[11]) + millis(fields[12]),
                        millis(fields[13]) + millis(fields[14]),
                        List.of(fields[7], fields[9], fields[21])));
    }

    /** Lists the /proc folders of a process's threads; none if it has ended. */
    static List<Path> threads(long pid) {
        Path tasks = folder(pid).resolve("task");
        return Stream.of(requireNonNullElse(tasks.toFile().list(), new String[0]))
                .map(tasks::resolve)
                .toList();
    }

    /** The /proc folder of the calling thread, if the system has one. */
    static Optional<Path> ownThread() {
        try {
            return Optional.of(ROOT.resolve("thread-self").toRealPath());
        } catch (IOException notLinux) {
            return Optional.empty();
        }
    }

    /** Returns empty if the thread has ended. A kernel without schedstat gives zeros. */
    static Optional<Turns> turns(Path thread) {
        String[] fields = statFields(thread);
        String[] account =
                (read(thread.resolve("schedstat")).strip() + " 0 0 0").strip().split(" ", 4);
        return fields.length < 21
                ? Optional.empty()
                : Optional.of(new Turns(
                        fields[0].equals("R"),
                        Long.parseLong(account[0]),
                        Long.parseLong(account[1]),
                        Long.parseLong(account[2]),
                        millis(fields[19])));
    }

    /** The time since the machine started, rounded to a clock tick. */
    static long uptimeMillis() {
        return Math.round(1000 * NumberUtils.toDouble(StringUtils.substringBefore(read(ROOT.resolve("uptime")), " ")));
    }

    /** The fields after the name, which is in brackets and may hold any character that the program likes. */
    private static String[] statFields(Path folder) {
        return StringUtils.split(StringUtils.substringAfterLast(read(folder.resolve("stat")), ')'));
    }

    private static long millis(String ticks) {
        return Long.parseLong(ticks) * MILLIS_PER_TICK;
    }

    /** Empty when the process has ended. */
    public static String read(Path file) {
        // These files have no size, for which Files.readString makes several more system calls.
        try (InputStream text = new FileInputStream(file.toFile())) {
            return new String(text.readNBytes(Integer.MAX_VALUE), ISO_8859_1);
        } catch (IOException ended) {
            return "";
        }
    }
}
