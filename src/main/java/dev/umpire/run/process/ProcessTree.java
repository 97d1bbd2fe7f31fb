package dev.umpire.run.process;

import dev.umpire.run.Usage;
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
public final class ProcessTree {
    private static final boolean HAS_PROC = SystemUtils.IS_OS_LINUX;

    /** Mapped files, such as libraries, do not count towards the program's memory. */
    private static final Pattern MEMORY = Pattern.compile("(?m)^(?:RssAnon|RssShmem|VmSwap):\\s+(\\d+) kB");

    private static final Pattern FIRST_OF_A_NAMESPACE = Pattern.compile("(?m)^NSpid:\\s+\\d.*\\s1$");

    private final Process top;
    private final Duration earlier;
    private final Descendants lineage;

    /** CPU time by process, including ended ones: a parent can keep its children's time from being added to its own. */
    private final Map<Long, Long> ownMillis = new HashMap<>();

    private long cpuMillis;
    private long memoryBytes;

    /** {@code earlier} is the CPU time of children from previous runs, which is not counted. */
    public ProcessTree(Process top, Duration earlier) {
        this.earlier = earlier;
        this.top = top;
        this.lineage = new Descendants(top.pid());
    }

    public Usage usage() {
        return new Usage(Duration.ofMillis(cpuMillis), memoryBytes);
    }

    /** The folders in /proc of all its threads, as they are now. */
    public List<Path> threads() {
        return top.isAlive()
                ? lineage.list().stream()
                        .flatMap(pid -> Proc.threads(pid).stream())
                        .toList()
                : List.of();
    }

    public void measure() {
        long withEndedChildren = 0;
        long memory = 0;
        if (HAS_PROC) {
            // Parents come first, so a child that is waited for meanwhile is missed once rather than counted twice.
            for (long pid : lineage.list()) {
                Proc.Stat stat = Proc.stat(pid).orElse(null);
                if (stat != null) {
                    ownMillis.merge(pid, stat.ownMillis(), Math::max);
                    withEndedChildren += stat.ownMillis() + stat.childrenMillis();
                    memory += memoryOf(pid);
                }
            }
        } else {
            Stream.concat(Stream.of(top.toHandle()), top.descendants())
                    .forEach(process -> process.info()
                            .totalCpuDuration()
                            .ifPresent(used -> ownMillis.put(process.pid(), used.toMillis())));
        }
        long everSeen = ownMillis.values().stream().mapToLong(Long::longValue).sum();
        cpuMillis = Math.max(cpuMillis, Math.max(everSeen, withEndedChildren - earlier.toMillis()));
        memoryBytes = Math.max(memoryBytes, memory);
    }

    /** Once a process's first thread has ended, only the others show its memory. */
    private static long memoryOf(long pid) {
        long bytes = memoryIn(Proc.folder(pid));
        return bytes > 0
                ? bytes
                : Proc.threads(pid).stream()
                        .mapToLong(ProcessTree::memoryIn)
                        .filter(seen -> seen > 0)
                        .findFirst()
                        .orElse(0);
    }

    private static long memoryIn(Path thread) {
        return MEMORY.matcher(Proc.read(thread.resolve("status")))
                .results()
                .mapToLong(line -> Long.parseLong(line.group(1)) << 10)
                .sum();
    }

    /** Kills all the processes, and waits until they have ended. */
    public void kill() {
        if (!top.isAlive()) {
            return;
        }
        List<ProcessHandle> descendants = top.descendants().toList();
        // Killing a sandbox's first process makes the kernel end all the others, however fast they fork.
        Optional<ProcessHandle> first = descendants.stream()
                .filter(process -> FIRST_OF_A_NAMESPACE
                        .matcher(Proc.read(Proc.folder(process.pid()).resolve("status")))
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
