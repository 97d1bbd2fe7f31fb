package dev.umpire.benchmark;

import dev.umpire.testing.ServerProcess;
import java.time.Duration;
import java.util.concurrent.Callable;
import org.awaitility.Awaitility;

/** Whether a server has used next to no processor time since the last call. */
final class Idleness implements Callable<Boolean> {
    private final ProcessHandle process;
    private Duration used = Duration.ZERO;

    private Idleness(ServerProcess server) {
        process = ProcessHandle.of(server.pid()).orElseThrow();
    }

    /** Waits until a server that has just started has tested its languages and built their caches. */
    static void await(ServerProcess server) {
        Awaitility.await()
                .atMost(Duration.ofMinutes(10))
                .pollInterval(Duration.ofSeconds(2))
                .until(new Idleness(server));
    }

    @Override
    public Boolean call() {
        Duration before = used;
        used = process.info().totalCpuDuration().orElseThrow();
        return used.minus(before).toMillis() < 200 && process.descendants().noneMatch(Idleness::isBuilding);
    }

    private static boolean isBuilding(ProcessHandle child) {
        return !child.info().command().orElse("").contains("postgres");
    }
}
