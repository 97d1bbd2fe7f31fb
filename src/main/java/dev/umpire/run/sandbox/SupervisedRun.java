package dev.umpire.run.sandbox;

import dev.umpire.run.Ending;
import dev.umpire.run.Run;
import dev.umpire.run.Usage;
import dev.umpire.run.process.Cgroup;
import dev.umpire.run.process.DiskWatch;
import dev.umpire.run.process.Execution;
import dev.umpire.run.process.IdleClock;
import dev.umpire.run.process.Launch;
import dev.umpire.run.process.PipedRun;
import dev.umpire.run.process.ProcessTree;
import dev.umpire.run.process.ResultArchive;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/** A run in progress under a {@link Supervisor}, with its limits enforced. Closing it early ends the sandbox. */
final class SupervisedRun implements AutoCloseable {
    /** Such a run with its pipes. */
    record Piped(SupervisedRun run, NamedPipes pipes) implements PipedRun {
        @SuppressWarnings("FutureReturnValueIgnored")
        Piped {
            run.reply.thenRun(pipes::programHasEnded);
        }

        @Override
        public InputStream printed() {
            return pipes.printed();
        }

        @Override
        public OutputStream input() {
            return pipes.input();
        }

        @Override
        public void awaitExit() {
            run.reply.join();
        }

        @Override
        public Optional<Ending> poll() throws IOException {
            pipes.wakeLateReaders();
            return run.poll();
        }

        @Override
        public List<Path> threads() {
            return run.tree.threads();
        }

        @Override
        public void dependsOn(Supplier<List<Path>> threads) {
            run.partners = threads;
        }

        @Override
        public void close() {
            run.close();
            pipes.close();
        }
    }

    private final Supervisor supervisor;
    private final Run run;
    private final Path printed;
    private final Path errors;
    private final Path results;
    private final ProcessTree tree;
    private final @Nullable Cgroup cgroup;
    private final CompletableFuture<List<String>> reply;
    private final DiskWatch disk;
    private final Duration counted;
    private final long started = System.nanoTime();
    private final IdleClock clock;
    private Supplier<List<Path>> partners = List::of;
    private boolean isOver;

    SupervisedRun(
            Supervisor supervisor,
            Run run,
            Path folder,
            ProcessTree tree,
            @Nullable Cgroup cgroup,
            CompletableFuture<List<String>> reply)
            throws IOException {
        this.supervisor = supervisor;
        this.run = run;
        this.printed = folder.resolve(Supervisor.PRINTED);
        this.errors = folder.resolve(Supervisor.ERRORS);
        this.results = folder.resolve(Launch.RESULTS);
        this.tree = tree;
        this.cgroup = cgroup;
        this.reply = reply;
        this.disk = new DiskWatch(folder);
        this.counted = cgroup == null ? Duration.ZERO : cgroup.cpuTime();
        this.clock = new IdleClock(
                () -> Stream.concat(tree.threads().stream(), partners.get().stream())
                        .toList(),
                run.limits().cpuTime());
    }

    Ending await() throws IOException, InterruptedException {
        Optional<Ending> ending = Optional.empty();
        while (ending.isEmpty()) {
            try {
                reply.get(tree.millisToNextPoll(), TimeUnit.MILLISECONDS);
            } catch (TimeoutException | ExecutionException goesOn) {
                // It is time to look at the limits.
            }
            ending = poll();
        }
        return ending.get();
    }

    private Optional<Ending> poll() throws IOException {
        boolean ended = reply.isDone();
        disk.requireRoom();
        if (ended) {
            return Optional.of(ended(reply.join()));
        }
        if (System.nanoTime() - started > Execution.UNMEASURED.toNanos()) {
            tree.measure();
        }
        Usage usage = polled();
        Ending.Cause cause = run.enforcedLimits().passedBy(usage, written(), clock.read());
        if (cause == Ending.Cause.EXITED) {
            return Optional.empty();
        }
        supervisor.kill();
        return Optional.of(ending(cause, Ending.KILLED, usage));
    }

    private Usage polled() throws IOException {
        return cgroup == null
                ? tree.usage()
                : tree.usage().max(new Usage(cgroup.cpuTime().minus(counted), 0));
    }

    /** The reply has four lines: one from GNU time, two from {@code times}, and the end marker. */
    private Ending ended(List<String> lines) throws IOException {
        Matcher end = Supervisor.END.matcher(lines.size() == 4 ? lines.get(3) : "");
        if (!end.matches() || !lines.get(0).endsWith("kB")) {
            supervisor.fail();
            throw new PipedRun.UnclearEnd();
        }
        Usage usage = polled().max(Usage.parse(lines.get(0)));
        if (end.group(2).equals("soiled")) {
            // What it has left in shared memory still counts.
            tree.measure();
            usage = usage.max(new Usage(Duration.ZERO, tree.usage().memoryBytes()));
            supervisor.kill();
        }
        supervisor.hasSpent(Usage.parse(lines.get(2)).cpuTime());
        Ending.Cause cause = run.enforcedLimits().passedBy(usage, written(), Duration.ZERO);
        Path writable = run.writable();
        if (writable != null && cause == Ending.Cause.EXITED) {
            FileUtils.cleanDirectory(writable.toFile());
            cause = ResultArchive.unpack(results, writable) ? cause : Ending.Cause.OUTPUT;
        }
        if (cause != Ending.Cause.EXITED) {
            supervisor.kill();
        }
        return ending(cause, Integer.parseInt(end.group(1)), usage);
    }

    private long written() throws IOException {
        return Files.size(printed) + Files.size(errors);
    }

    private Ending ending(Ending.Cause cause, int code, Usage usage) throws IOException {
        String said = Execution.errors(errors, printed);
        Files.copy(printed, run.output(), StandardCopyOption.REPLACE_EXISTING);
        for (Path used : List.of(printed, results)) {
            if (Files.size(used) > 0) {
                used.toFile().setWritable(true);
                Files.write(used, new byte[0]);
            }
        }
        isOver = true;
        return run.ending(cause, code, said, usage);
    }

    @Override
    public void close() {
        if (!isOver) {
            supervisor.kill();
        }
    }
}
