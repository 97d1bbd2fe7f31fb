package dev.umpire.run.build;

import dev.umpire.run.process.DiskWatch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.apache.commons.io.FileUtils;

/** Remembers the results of self-tests. A failure expires, since an install may have fixed it. */
final class SelfTests {
    private static final Duration FAILURE_STANDS_FOR = Duration.ofSeconds(30);

    @FunctionalInterface
    interface Probe {
        /** Works in an empty folder, and returns what it found. */
        String run(Path folder) throws BuildFailure, IOException, InterruptedException;
    }

    /**
     * A probe's result.
     *
     * @param text what it found, or else why it failed
     */
    record Result(boolean passed, String text, long atNanos) {
        Optional<String> defect() {
            return passed ? Optional.empty() : Optional.of(text);
        }
    }

    private final Path scratch;
    private final Map<String, Result> results = new ConcurrentHashMap<>();

    /** Each subject has a lock of its own, so that a slow test holds up no other. */
    private final Map<String, Lock> locks = new ConcurrentHashMap<>();

    SelfTests(Path scratch) {
        this.scratch = scratch;
    }

    Result of(String subject, Probe probe) throws InterruptedException {
        Lock lock = locks.computeIfAbsent(subject, unused -> new ReentrantLock());
        lock.lockInterruptibly();
        try {
            Result known = results.get(subject);
            if (known == null
                    || (!known.passed() && System.nanoTime() - known.atNanos() > FAILURE_STANDS_FOR.toNanos())) {
                DiskWatch disk = new DiskWatch(scratch);
                known = attempt(probe);
                // A full disk says nothing about a compiler.
                if (known.passed() || !disk.hasBeenFull()) {
                    results.put(subject, known);
                }
            }
            return known;
        } finally {
            lock.unlock();
        }
    }

    /** Runs the probe now, and does not remember its result. */
    Result attempt(Probe probe) throws InterruptedException {
        Path home = scratch.resolve("self-test-" + UUID.randomUUID());
        try {
            return new Result(true, probe.run(Files.createDirectories(home.resolve("program"))), System.nanoTime());
        } catch (BuildFailure | IOException e) {
            return new Result(false, BuildFailure.withoutExitCode(e), System.nanoTime());
        } finally {
            FileUtils.deleteQuietly(home.toFile());
        }
    }
}
