package dev.umpire.run.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.umpire.run.Ending;
import dev.umpire.run.Folders;
import dev.umpire.run.Run;
import dev.umpire.run.Usage;
import dev.umpire.run.sandbox.ResultArchive;
import dev.umpire.run.sandbox.Runner;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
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

/** A run under way, held to its limits. The thread that starts it must outlive it: the sandbox dies with that thread. */
public final class Execution implements AutoCloseable {
    /** What standard input and output are connected to. */
    public enum Streams {
        FILES,
        PIPES
    }

    public static final long POLL_MILLIS = 20;

    /** Most runs are over by then, and a look at the processes would add a fifth to what they cost. */
    public static final Duration UNMEASURED = Duration.ofMillis(150);

    public static final int KEPT_ERROR_BYTES = 2000;

    /** The codes after SIGKILL and SIGTERM. If a program gets one, what started it lives to note the usage. */
    private static final Set<Integer> SIGNALLED = Set.of(Ending.KILLED, 143);

    private final Run run;
    private final Path folder;
    private final Process process;
    private final ProcessTree tree;
    private final Disk disk;
    private final @Nullable Cgroup cgroup;
    private final long started = System.nanoTime();
    private final IdleClock clock;
    private Supplier<List<Path>> partners = List::of;

    private Execution(Run run, Path folder, Process process, Disk disk, @Nullable Cgroup cgroup) {
        this.run = run;
        this.folder = folder;
        this.process = process;
        this.tree = new ProcessTree(process, Duration.ZERO);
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
        Disk disk = new Disk(folder);
        Process process = command.start();
        if (streams == Streams.FILES) {
            process.getOutputStream().close();
        }
        return new Execution(run, folder, process, disk, launch.cgroup());
    }

    /** Starts it on the one thread of {@code owner}. It is not to be interrupted, or the program would be left running. */
    public static Execution startPiped(Runner runner, Run run, Executor owner) throws IOException {
        FutureTask<Execution> start = new FutureTask<>(() -> start(runner, run, Streams.PIPES));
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

    /** The folders in /proc of its threads. */
    List<Path> threads() {
        return tree.threads();
    }

    /** From now on it is not idle while one of these threads has work, since it may be waiting for that. */
    void dependsOn(Supplier<List<Path>> threads) {
        partners = threads;
    }

    /** One that starts now. */
    public IdleClock newClock() {
        return new IdleClock(
                () -> Stream.concat(threads().stream(), partners.get().stream()).toList(),
                run.limits().cpuTime());
    }

    /** Takes a look, and leaves it running whatever that shows. */
    public boolean isOverLimits() throws IOException {
        tree.measure();
        return cause(false, usage(false)) != Ending.Cause.EXITED;
    }

    /** As of the last look. */
    public Duration cpuTime() throws IOException {
        return usage(false).cpuTime();
    }

    public Ending await() throws IOException, InterruptedException {
        Optional<Ending> ending = Optional.empty();
        while (ending.isEmpty()) {
            process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS);
            ending = poll();
        }
        return ending.get();
    }

    /** Empty while it runs within its limits. Once there is an ending, nothing of the run is left running. */
    Optional<Ending> poll() throws IOException {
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
        return run.held().passedBy(usage, written, ended ? Duration.ZERO : clock.read());
    }

    /** The most that any source has seen. */
    private Usage usage(boolean ended) throws IOException {
        Usage usage = tree.usage();
        if (ended) {
            usage = usage.orMore(Usage.read(folder.resolve(Launch.USAGE)));
        }
        return cgroup == null ? usage : usage.orMore(new Usage(cgroup.cpuTime(), 0));
    }

    /** The start and the end of what an ended run has written to the first file. */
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
            return start + "\n...\n" + new String(text.readNBytes(KEPT_ERROR_BYTES / 2), UTF_8);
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
