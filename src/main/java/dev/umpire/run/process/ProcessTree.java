package dev.umpire.run.process;

import dev.umpire.run.Usage;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.SystemUtils;

/** A process and its descendants, with the most that they have been seen to use. */
public final class ProcessTree {
    private static final boolean HAS_PROC = SystemUtils.IS_OS_LINUX;

    /** Polling only has to stop a process that stays alone, since its end brings exact figures. */
    private static final long MILLIS_BETWEEN_CALM_POLLS = 100;

    private static final Pattern FIRST_OF_A_NAMESPACE = Pattern.compile("(?m)^NSpid:\\s+\\d.*\\s1$");

    private final Process top;
    private final Duration earlier;
    private final Descendants lineage;

    /** CPU time by process, including ended ones: a parent can keep its children's time from being added to its own. */
    private final Map<Long, Long> ownMillis = new HashMap<>();

    private long cpuMillis;
    private final PeakMemory memory = new PeakMemory();

    /** Whether a process has been started since the first measurement. */
    private boolean forks;

    public ProcessTree(Process top) {
        this(top, Duration.ZERO, new Descendants(top.pid()));
    }

    private ProcessTree(Process top, Duration earlier, Descendants lineage) {
        this.earlier = earlier;
        this.top = top;
        this.lineage = lineage;
    }

    /** The same processes, measured afresh. {@code spent} is the CPU time of earlier runs, which is not counted. */
    public ProcessTree forNextRun(Duration spent) {
        return new ProcessTree(top, spent, lineage);
    }

    public Usage usage() {
        return new Usage(Duration.ofMillis(cpuMillis), memory.bytes());
    }

    public long millisToNextPoll() {
        return forks || memory.isSpread() ? Execution.POLL_MILLIS : MILLIS_BETWEEN_CALM_POLLS;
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
        int known = ownMillis.size();
        if (HAS_PROC) {
            Map<Long, Proc.Stat> living = new LinkedHashMap<>();
            // Parents come first, so a child that is waited for meanwhile is missed once rather than counted twice.
            for (long pid : lineage.list()) {
                Proc.Stat stat = Proc.stat(pid).orElse(null);
                if (stat != null) {
                    ownMillis.merge(pid, stat.ownMillis(), Math::max);
                    withEndedChildren += stat.ownMillis() + stat.childrenMillis();
                    living.put(pid, stat);
                }
            }
            memory.measure(living);
        } else {
            Stream.concat(Stream.of(top.toHandle()), top.descendants())
                    .forEach(process -> process.info()
                            .totalCpuDuration()
                            .ifPresent(used -> ownMillis.put(process.pid(), used.toMillis())));
        }
        long everSeen = ownMillis.values().stream().mapToLong(Long::longValue).sum();
        cpuMillis = Math.max(cpuMillis, Math.max(everSeen, withEndedChildren - earlier.toMillis()));
        forks |= known > 0 && ownMillis.size() > known;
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
