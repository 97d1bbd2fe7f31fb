package dev.umpire.run;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.SystemUtils;

/** A process and its descendants, with the most that they have been seen to use. */
final class ProcessTree {
    private static final Path PROC = Path.of("/proc");
    private static final boolean HAS_PROC = SystemUtils.IS_OS_LINUX;

    /** Linux reports CPU time in hundredths of a second. */
    private static final long MILLIS_PER_TICK = 10;

    /** Files that are only mapped, such as libraries, are not the program's to answer for. */
    private static final Pattern MEMORY = Pattern.compile("(?m)^(?:RssAnon|RssShmem|VmSwap):\\s+(\\d+) kB");

    private static final Pattern FIRST_OF_A_NAMESPACE = Pattern.compile("(?m)^NSpid:\\s+\\d.*\\s1$");

    private final Process top;
    private final Duration earlier;

    /** Of those that have ended too: a parent can arrange that its children's time is added to nobody's. */
    private final Map<Long, Long> ownMillis = new HashMap<>();

    private long cpuMillis;
    private long memoryBytes;

    /** The time of children that had ended {@code earlier} is left out. */
    ProcessTree(Process top, Duration earlier) {
        this.earlier = earlier;
        this.top = top;
    }

    Usage usage() {
        return new Usage(Duration.ofMillis(cpuMillis), memoryBytes);
    }

    void measure() {
        long withEndedChildren = 0;
        long memory = 0;
        // Parents come first, so a child that is waited for meanwhile is missed once rather than counted twice.
        for (ProcessHandle process :
                Stream.concat(Stream.of(top.toHandle()), top.descendants()).toList()) {
            if (!HAS_PROC) {
                process.info().totalCpuDuration().ifPresent(used -> ownMillis.put(process.pid(), used.toMillis()));
                continue;
            }
            Path folder = PROC.resolve(Long.toString(process.pid()));
            String stat = read(folder.resolve("stat"));
            // The name, in brackets, is the program's to choose.
            String[] fields = stat.substring(stat.lastIndexOf(')') + 1).strip().split(" ", -1);
            if (fields.length > 14) {
                long own = millis(fields[11]) + millis(fields[12]);
                ownMillis.merge(process.pid(), own, Math::max);
                withEndedChildren += own + millis(fields[13]) + millis(fields[14]);
                memory += memoryOf(folder);
            }
        }
        long everSeen = ownMillis.values().stream().mapToLong(Long::longValue).sum();
        cpuMillis = Math.max(cpuMillis, Math.max(everSeen, withEndedChildren - earlier.toMillis()));
        memoryBytes = Math.max(memoryBytes, memory);
    }

    private static long millis(String ticks) {
        return Long.parseLong(ticks) * MILLIS_PER_TICK;
    }

    /** Once a process's first thread has ended, only the others show its memory. */
    private static long memoryOf(Path process) {
        long bytes = memoryIn(process);
        File[] threads = bytes == 0 ? process.resolve("task").toFile().listFiles() : null;
        for (int i = 0; threads != null && i < threads.length && bytes == 0; i++) {
            bytes = memoryIn(threads[i].toPath());
        }
        return bytes;
    }

    private static long memoryIn(Path thread) {
        return MEMORY.matcher(read(thread.resolve("status")))
                .results()
                .mapToLong(line -> Long.parseLong(line.group(1)) << 10)
                .sum();
    }

    /** Empty when the process has ended. */
    private static String read(Path file) {
        try {
            return Files.readString(file, ISO_8859_1);
        } catch (IOException ended) {
            return "";
        }
    }

    /** Returns once they have ended. */
    void kill() {
        if (!top.isAlive()) {
            return;
        }
        List<ProcessHandle> descendants = top.descendants().toList();
        // With its first process the kernel ends a whole sandbox, however fast that forks, before the top can end.
        Optional<ProcessHandle> first = descendants.stream()
                .filter(process -> FIRST_OF_A_NAMESPACE
                        .matcher(read(PROC.resolve(process.pid() + "/status")))
                        .find())
                .findFirst();
        if (first.isPresent()) {
            first.get().destroyForcibly();
        } else {
            top.toHandle().destroyForcibly();
            descendants.forEach(ProcessHandle::destroyForcibly);
        }
        top.onExit().join();
    }
}
