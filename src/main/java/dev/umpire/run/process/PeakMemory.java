package dev.umpire.run.process;

import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;

/**
 * The most memory that a run's processes have been seen to hold together. A page that several of them share counts once.
 * Files in the sandbox's /dev/shm count, and other mapped files, such as libraries, do not.
 */
final class PeakMemory {
    /** Memory that belongs to no file, and shared memory. */
    private record Held(long anonymous, long shared) {
        static final Held NOTHING = new Held(0, 0);

        Held plus(Held other) {
            return new Held(anonymous + other.anonymous, shared + other.shared);
        }

        /** A file of shared memory is usually mapped too, and must not count twice. */
        long with(long sharedFiles) {
            return anonymous + Math.max(shared, sharedFiles);
        }
    }

    private record Reading(List<String> paging, Held held) {}

    /** The processes that start a program hold less than this together. */
    private static final long NEGLIGIBLE_BYTES = 3 << 20;

    /** Working out shares walks every page, so it is followed by a rest of this many times as long, up to a limit. */
    private static final int REST_FACTOR = 10;

    private static final Duration LONGEST_REST = Duration.ofMillis(200);

    private Map<Long, Reading> readings = Map.of();
    private long restsUntil = System.nanoTime();
    private long bytes;
    private boolean isSpread;

    long bytes() {
        return bytes;
    }

    /** Whether more than one process has been seen to hold memory worth counting. */
    boolean isSpread() {
        return isSpread;
    }

    /** The processes are in order, parents first. */
    void measure(Map<Long, Proc.Stat> processes) {
        Map<Long, Reading> now = new LinkedHashMap<>();
        processes.forEach((pid, stat) -> {
            Reading last = readings.get(pid);
            now.put(
                    pid,
                    last != null && last.paging().equals(stat.paging())
                            ? last
                            : new Reading(stat.paging(), resident(pid)));
        });
        readings = now;
        long files = sharedFiles(List.copyOf(now.keySet()));
        long largest = now.values().stream()
                .mapToLong(one -> one.held().with(files))
                .max()
                .orElse(0);
        long sum = now.values().stream()
                .map(Reading::held)
                .reduce(Held.NOTHING, Held::plus)
                .with(files);
        if (sum - largest < NEGLIGIBLE_BYTES) {
            bytes = Math.max(bytes, sum);
            return;
        }
        isSpread = true;
        bytes = Math.max(bytes, largest);
        long started = System.nanoTime();
        if (sum > bytes && started - restsUntil >= 0) {
            long exact = shares().with(files);
            // A process that ends during a pass leaves its share to those that are read later, so a new peak is
            // checked.
            if (exact > bytes) {
                bytes = Math.max(bytes, Math.min(exact, shares().with(files)));
            }
            long ended = System.nanoTime();
            restsUntil = ended + Math.min(REST_FACTOR * (ended - started), LONGEST_REST.toNanos());
        }
    }

    /** Once a process's first thread has ended, only the others show its memory. */
    private static Held resident(long pid) {
        Held held = residentIn(Proc.folder(pid));
        return held.equals(Held.NOTHING)
                ? Proc.threads(pid).stream()
                        .map(PeakMemory::residentIn)
                        .filter(seen -> !seen.equals(Held.NOTHING))
                        .findFirst()
                        .orElse(Held.NOTHING)
                : held;
    }

    private static Held residentIn(Path thread) {
        String status = Proc.read(thread.resolve("status"));
        return new Held(figure(status, "RssAnon") + figure(status, "VmSwap"), figure(status, "RssShmem"));
    }

    private Held shares() {
        return readings.keySet().stream().map(PeakMemory::shareOf).reduce(Held.NOTHING, Held::plus);
    }

    /** Divides each page among the processes that have it. One that does not tell is charged all its pages. */
    private static Held shareOf(long pid) {
        String rollup = Proc.read(Proc.folder(pid).resolve("smaps_rollup"));
        return rollup.contains("\nPss_Anon:")
                ? new Held(figure(rollup, "Pss_Anon") + figure(rollup, "SwapPss"), figure(rollup, "Pss_Shmem"))
                : resident(pid);
    }

    private static long figure(String text, String name) {
        String kibibytes = StringUtils.substringBetween(text, "\n" + name + ":", "kB");
        return kibibytes == null ? 0 : Long.parseLong(kibibytes.strip()) << 10;
    }

    /** Looks through the youngest process that is inside a sandbox, if any is. */
    private static long sharedFiles(List<Long> pids) {
        for (int i = pids.size() - 1; i >= 0; i--) {
            File store = new File(Proc.folder(pids.get(i)) + "/root" + Launch.SHARED_MEMORY);
            // A process that has ended gives zeros. In this order, that never looks like a full file system.
            long free = store.getFreeSpace();
            long total = store.getTotalSpace();
            if (total > 0) {
                return total - free;
            }
        }
        return 0;
    }
}
