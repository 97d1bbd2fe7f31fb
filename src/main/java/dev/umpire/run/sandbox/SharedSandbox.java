package dev.umpire.run.sandbox;

import dev.umpire.run.Ending;
import dev.umpire.run.Run;
import dev.umpire.run.process.Execution;
import dev.umpire.run.process.Launch;
import dev.umpire.run.process.PipedRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;

/**
 * Runs a program many times in one sandbox, because starting a sandbox costs far more than a short run. Each program has
 * its own. A run that leaves anything behind is the last in its sandbox. A run that cannot be done so, or whose end is
 * unclear, gets a sandbox of its own. One thread at a time may use it, for one run at a time.
 */
public final class SharedSandbox extends Runner implements AutoCloseable {
    /** Enough for the validators of a package, which take turns. */
    private static final int MOST_SANDBOXES = 3;

    private final Sandbox sandbox;
    private final Path scratch;
    private final Executor owner;

    /** The one that was used last is first. */
    private final Deque<Supervisor> supervisors = new ArrayDeque<>();

    private boolean supervisable = Sandbox.knowsPeakMemory();

    /** Temporary files go under {@code scratch}. The sandbox dies with the thread that first runs a program in it. */
    public SharedSandbox(Sandbox sandbox, Path scratch) {
        this(sandbox, scratch, Runnable::run);
    }

    /** The sandbox is started on {@code owner}, and dies with its thread. */
    SharedSandbox(Sandbox sandbox, Path scratch, Executor owner) {
        super(false);
        this.sandbox = sandbox;
        this.scratch = scratch;
        this.owner = owner;
    }

    @Override
    public Runner inBackground() {
        return sandbox.inBackground();
    }

    @Override
    public Optional<Sandbox> sandbox() {
        return Optional.of(sandbox);
    }

    @Override
    public Launch prepare(Run run, Path folder) throws IOException {
        return sandbox.prepare(run, folder);
    }

    static boolean canShare(Run run) {
        return !run.isBuild()
                && !run.program().editsFiles()
                && run.readable().stream().allMatch(Files::isRegularFile)
                && run.program().command().stream().noneMatch(word -> word.contains("\0"));
    }

    @Override
    public Ending run(Run run) throws IOException, InterruptedException {
        if (shares(run)) {
            try (SupervisedRun running = supervisorOf(run).start(run, false)) {
                return running.await();
            } catch (PipedRun.UnclearEnd tryAgain) {
                // It is repeated in a sandbox of its own.
            }
        }
        return sandbox.run(run);
    }

    @Override
    public PipedRun startPiped(Run run) throws IOException {
        if (shares(run)) {
            Supervisor supervisor = supervisorOf(run);
            Optional<NamedPipes> pipes = supervisor.openPipes();
            if (pipes.isPresent()) {
                return new SupervisedRun.Piped(supervisor.start(run, true), pipes.get());
            }
            supervisable = false;
        }
        return sandbox.startPiped(run);
    }

    private boolean shares(Run run) throws IOException {
        if (supervisors.stream().anyMatch(Supervisor::hasFailed)) {
            supervisable = false;
            close();
        }
        return supervisable && canShare(run);
    }

    private Supervisor supervisorOf(Run run) throws IOException {
        Supervisor found = null;
        for (Supervisor one : List.copyOf(supervisors)) {
            if (!one.isReady()) {
                supervisors.remove(one);
                one.close();
            } else if (one.takes(run)) {
                supervisors.remove(one);
                found = one;
            }
        }
        if (supervisors.size() == MOST_SANDBOXES) {
            supervisors.removeLast().close();
        }
        supervisors.addFirst(
                found != null ? found : Execution.startOn(owner, run, () -> Supervisor.start(sandbox, run, scratch)));
        return supervisors.getFirst();
    }

    @Override
    public void close() throws IOException {
        while (!supervisors.isEmpty()) {
            supervisors.removeFirst().close();
        }
    }
}
