package dev.umpire.run.process;

import dev.umpire.run.Limits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.concurrent.locks.LockSupport;

/** The cgroup of one run. It also counts what polling cannot see: kernel memory, and children that nobody waits for. */
public record Cgroup(Path folder) {
    /** Memory beyond the program's limit, for the processes that start it. */
    private static final long SPARE_BYTES = 16 << 20;

    void limit(Limits limits) throws IOException {
        // The files of a run are in memory too.
        long memory = limits.memoryBytes() + Limits.DISK_BYTES + SPARE_BYTES;
        Files.writeString(folder.resolve("memory.max"), Long.toString(memory));
        Files.writeString(folder.resolve("memory.oom.group"), "1");
        Files.writeString(folder.resolve("pids.max"), Integer.toString(Limits.PROCESSES + 8));
        if (Files.exists(folder.resolve("memory.swap.max"))) {
            Files.writeString(folder.resolve("memory.swap.max"), "0");
        }
    }

    /** A process joins by writing its id to this file. */
    public Path members() {
        return folder.resolve("cgroup.procs");
    }

    public Duration cpuTime() throws IOException {
        return Duration.of(figure("cpu.stat", "usage_usec"), ChronoUnit.MICROS);
    }

    boolean ranOutOfMemory() throws IOException {
        return figure("memory.events", "oom_kill") > 0;
    }

    private long figure(String file, String name) throws IOException {
        return Files.readAllLines(folder.resolve(file)).stream()
                .filter(line -> line.startsWith(name + " "))
                .mapToLong(line -> Long.parseLong(line.substring(name.length() + 1)))
                .sum();
    }

    /** Waits up to a second for killed processes to end, because only an empty cgroup can be removed. */
    public void remove() throws IOException {
        for (int waited = 0; waited < 1000 && figure("cgroup.events", "populated") > 0; waited++) {
            LockSupport.parkNanos(1_000_000);
        }
        Files.delete(folder);
    }
}
