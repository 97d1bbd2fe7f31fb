package dev.umpire.run.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.umpire.run.Ending;
import dev.umpire.run.Folders;
import dev.umpire.run.Run;
import dev.umpire.run.Usage;
import dev.umpire.run.sandbox.Runner;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/** A run in progress, with its limits enforced. The sandbox dies with the thread that started it. */
public final class Execution implements PipedRun {
    /** What standard input and output are connected to. */
    public enum Streams {
        FILES,
        PIPES
    }

    public static final long POLL_MILLIS = 20;

    /**
     * Usage is not polled before this time. Most runs are over by then, and polling would add a fifth to their cost.
     */
    public static final Duration UNMEASURED = Duration.ofMillis(150);

    public static final int KEPT_ERROR_BYTES = 2000;

    /** The exit codes after SIGKILL and SIGTERM. If only the program was killed, its parent still records the usage. */
    private static final Set<Integer> SIGNALLED = Set.of(Ending.KILLED, 143);

    private final Run run;
    private final Path folder;
    private final Process process;
    private final ProcessTree tree;
    private final DiskWatch disk;
    private final @Nullable Cgroup cgroup;
    private final long started = System.nanoTime();
    private final IdleClock clock;
    private Supplier<List<Path>> partners = List::of;

    private Execution(Run run, Path folder, Process process, DiskWatch disk, @Nullable Cgroup cgroup) {
        this.run = run;
        this.folder = folder;
        this.process = process;
        this.tree = new ProcessTree(process);
        this.disk = disk;
        this.cgroup = cgroup;
        this.clock = newClock();
    }

    public static Execution start(Runner runner, Run run, Streams streams) throws IOException {
        Path folder = Files.createTempDirectory(requireNonNull(run.output().getParent()), "run");
        Launch launch = runner.prepare(run, folder);
        ProcessBuilder command = launch.command().redirectError(Folders.openToAll(folder.resolve("errors")));
        File output = Folders.openToAll(run.output());
        if (streams == Streams.FILES) {
            command.redirectOutput(output);
            Optional.ofNullable(launch.input()).map(Path::toFile).ifPresent(command::redirectInput);
        }
        DiskWatch disk = new DiskWatch(folder);
        Process process = command.start();
        if (streams == Streams.FILES) {
            process.getOutputStream().close();
        }
        return new Execution(run, folder, process, disk, launch.cgroup());
    }

    public static Execution startPiped(Runner runner, Run run, Executor owner) throws IOException {
        return startOn(owner, run, () -> start(runner, run, Streams.PIPES));
    }

    /** Starts a run on {@code owner}'s one thread. The wait ignores interrupts, which would orphan the program. */
    public static <T> T startOn(Executor owner, Run run, Callable<T> starting) throws IOException {
        FutureTask<T> start = new FutureTask<>(starting);
        CompletableFuture.runAsync(start, owner).join();
        try {
            return start.get();
        } catch (ExecutionException | InterruptedException e) {
            throw new IOException(
                    "Could not start " + run.program().name() + ": " + ExceptionUtils.getRootCauseMessage(e), e);
        }
    }

    public Process process() {
        return process;
    }

    @Override
    public InputStream printed() {
        return process.getInputStream();
    }

    @Override
    public OutputStream input() {
        return process.getOutputStream();
    }

    @Override
    public void awaitExit() {
        process.onExit().join();
    }

    @Override
    public List<Path> threads() {
        return tree.threads();
    }

    @Override
    public void dependsOn(Supplier<List<Path>> threads) {
        partners = threads;
    }

    /** Starts a new clock for this run's idle time. */
    public IdleClock newClock() {
        return new IdleClock(
                () -> Stream.concat(threads().stream(), partners.get().stream()).toList(),
                run.limits().cpuTime());
    }

    /** Measures the run now, without stopping it. */
    public boolean isOverLimits() throws IOException {
        tree.measure();
        return cause(false, usage(false)) != Ending.Cause.EXITED;
    }

    /** The CPU time at the last measurement. */
    public Duration cpuTime() throws IOException {
        return usage(false).cpuTime();
    }

    public Ending await() throws IOException, InterruptedException {
        Optional<Ending> ending = Optional.empty();
        while (ending.isEmpty()) {
            process.waitFor(tree.millisToNextPoll(), TimeUnit.MILLISECONDS);
            ending = poll();
        }
        return ending.get();
    }

    @Override
    public Optional<Ending> poll() throws IOException {
        boolean ended = !process.isAlive();
        disk.requireRoom();
        if (!ended && System.nanoTime() - started > UNMEASURED.toNanos()) {
            tree.measure();
        }
        Usage usage = usage(ended);
        Ending.Cause cause = cause(ended, usage);
        if (!ended && cause == Ending.Cause.EXITED) {
            return Optional.empty();
        }
        Path figures = folder.resolve(Launch.USAGE);
        if (cause == Ending.Cause.EXITED
                && SIGNALLED.contains(process.exitValue())
                && figures.toFile().length() == 0) {
            throw new IOException("The run of " + run.program().name() + " was killed from outside");
        }
        tree.kill();
        Path writable = run.writable();
        Path results = folder.resolve(Launch.RESULTS);
        if (writable != null && cause == Ending.Cause.EXITED && Files.exists(results)) {
            cause = ResultArchive.unpack(results, writable) ? cause : Ending.Cause.OUTPUT;
        }
        String errors = errors(folder.resolve("errors"), run.output());
        return Optional.of(run.ending(cause, process.exitValue(), errors, usage));
    }

    private Ending.Cause cause(boolean ended, Usage usage) throws IOException {
        if (cgroup != null && cgroup.ranOutOfMemory()) {
            return Ending.Cause.MEMORY;
        }
        long written = Files.size(run.output()) + Files.size(folder.resolve("errors"));
        return run.enforcedLimits().passedBy(usage, written, ended ? Duration.ZERO : clock.read());
    }

    /** The highest usage that polling, the launcher or the cgroup has reported. */
    private Usage usage(boolean ended) throws IOException {
        Usage usage = tree.usage();
        if (ended) {
            Path figures = folder.resolve(Launch.USAGE);
            usage = usage.max(Usage.parse(figures.toFile().exists() ? Files.readString(figures, ISO_8859_1) : ""));
        }
        return cgroup == null ? usage : usage.max(new Usage(cgroup.cpuTime(), 0));
    }

    /** Reads the start and the end of a finished run's standard error. */
    public static String errors(Path errors, Path output) throws IOException {
        // Through its descriptors a program can take away its own files' permissions.
        errors.toFile().setReadable(true);
        output.toFile().setReadable(true);
        try (InputStream text = Files.newInputStream(errors)) {
            long between = Files.size(errors) - KEPT_ERROR_BYTES;
            if (between <= 0) {
                return new String(text.readNBytes(KEPT_ERROR_BYTES), UTF_8);
            }
            // The cause of a crash comes after whatever was printed for debugging.
            String start = new String(text.readNBytes(KEPT_ERROR_BYTES / 2), UTF_8);
            text.skipNBytes(between);
            return start + Ending.GAP + new String(text.readNBytes(KEPT_ERROR_BYTES / 2), UTF_8);
        }
    }

    @Override
    public void close() throws IOException {
        tree.kill();
        FileUtils.deleteQuietly(folder.toFile());
        if (cgroup != null) {
            cgroup.remove();
        }
    }
}
