package dev.umpire.run.sandbox;

import dev.umpire.run.Ending;
import dev.umpire.run.Limits;
import dev.umpire.run.Program;
import dev.umpire.run.Run;
import dev.umpire.run.process.Launch;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.IOUtils;

/**
 * Lends {@link SharedSandbox}es to any thread, for a package's programs that are run on one input after another. A sandbox
 * serves one program only, and is closed when it has been idle for a moment.
 */
public final class SandboxPool extends Runner {
    private record Idle(boolean background, Program program, Limits limits, SharedSandbox sandbox) {}

    private static final Duration KEPT_FOR = Duration.ofSeconds(1);

    /** A sandbox dies with the thread that started it, so all are started on one that never ends. */
    private static final ScheduledExecutorService OWNER = Executors.newSingleThreadScheduledExecutor(work -> {
        Thread thread = new Thread(work, "sandboxes");
        thread.setDaemon(true);
        return thread;
    });

    private final Sandbox sandbox;
    private final Path scratch;
    private final boolean background;
    private final Deque<Idle> idle;

    /** Temporary files go under {@code scratch}. */
    public SandboxPool(Sandbox sandbox, Path scratch) {
        this(sandbox, scratch, false, new ConcurrentLinkedDeque<>());
    }

    private SandboxPool(Sandbox sandbox, Path scratch, boolean background, Deque<Idle> idle) {
        super(background);
        this.sandbox = sandbox;
        this.scratch = scratch;
        this.background = background;
        this.idle = idle;
    }

    @Override
    public Runner inBackground() {
        return new SandboxPool((Sandbox) sandbox.inBackground(), scratch, true, idle);
    }

    @Override
    public Launch prepare(Run run, Path folder) throws IOException {
        return sandbox.prepare(run, folder);
    }

    /** A program without input is a generator, whose arguments differ every time, so nothing could be shared. */
    @Override
    public Ending run(Run run) throws IOException, InterruptedException {
        if (run.input() == null || !SharedSandbox.canShare(run)) {
            return sandbox.run(run);
        }
        SharedSandbox lent = borrow(run);
        boolean isKept = false;
        try {
            Ending ending = lent.run(run);
            // After a crash the program's files may have been lost and built again, and this sandbox would not see
            // that.
            isKept = ending.exitedWith(0) || ending.exitedWith(42);
            return ending;
        } finally {
            if (isKept) {
                keep(new Idle(background, run.program(), run.limits(), lent));
            } else {
                lent.close();
            }
        }
    }

    private SharedSandbox borrow(Run run) {
        for (Idle one : idle) {
            if (one.background() == background
                    && one.program().equals(run.program())
                    && one.limits().equals(run.limits())
                    && idle.removeIf(other -> isSame(other, one))) {
                return one.sandbox();
            }
        }
        return new SharedSandbox(sandbox, scratch, OWNER);
    }

    /** An entry stands for one stretch of idleness, so an old timer does not close a sandbox that has been used since. */
    @SuppressWarnings("ReferenceEquality")
    private static boolean isSame(Idle one, Idle other) {
        return one == other;
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    private void keep(Idle entry) {
        idle.addFirst(entry);
        OWNER.schedule(() -> close(entry), KEPT_FOR.toMillis(), TimeUnit.MILLISECONDS);
    }

    private void close(Idle entry) {
        if (idle.removeIf(other -> isSame(other, entry))) {
            IOUtils.closeQuietly(entry.sandbox()::close);
        }
    }

    /** Closes the idle sandboxes now. */
    public void clear() {
        List.copyOf(idle).forEach(this::close);
    }
}
