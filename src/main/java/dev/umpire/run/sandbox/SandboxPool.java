package dev.umpire.run.sandbox;

import dev.umpire.run.Ending;
import dev.umpire.run.Run;
import dev.umpire.run.process.Launch;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;

/**
 * Lends {@link SharedSandbox}es to any thread, for a package's programs that are run on one input after another. A sandbox
 * serves one program only, and is closed when it has been idle for a moment.
 */
public final class SandboxPool extends Runner {
    /** One stretch of idleness. Whoever removes this very object from the queue has the sandbox, be it a run or the timer. */
    private static final class Idle {
        final boolean background;
        final Run last;
        final long built;
        final SharedSandbox sandbox;

        Idle(boolean background, Run last, long built, SharedSandbox sandbox) {
            this.built = built;
            this.background = background;
            this.last = last;
            this.sandbox = sandbox;
        }
    }

    private static final Duration KEPT_FOR = Duration.ofSeconds(1);

    /** A sandbox dies with the thread that started it, so all are started on one that never ends. */
    private static final ScheduledExecutorService OWNER = Executors.newSingleThreadScheduledExecutor(
            BasicThreadFactory.builder().namingPattern("sandboxes").daemon(true).build());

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

    @Override
    public Optional<Sandbox> sandbox() {
        return Optional.of(sandbox);
    }

    /**
     * A lent sandbox goes from one student's case to another's. So it never serves an output validator, which reads what
     * a student wrote, and which is known by the files that it is given besides its input.
     */
    private static boolean mayLend(Run run) {
        return run.input() != null
                && run.extras() == null
                && run.writable() == null
                && run.readable().isEmpty()
                && SharedSandbox.canShare(run);
    }

    @Override
    public Ending run(Run run) throws IOException, InterruptedException {
        if (!mayLend(run)) {
            return sandbox.run(run);
        }
        // A program's files may be lost and built again, and a sandbox would go on seeing the old folder.
        long built = run.program().folder().toFile().lastModified();
        SharedSandbox lent = borrow(run, built);
        boolean isKept = false;
        try {
            Ending ending = lent.run(run);
            isKept = ending.cause() == Ending.Cause.EXITED;
            return ending;
        } finally {
            if (isKept) {
                keep(new Idle(background, run, built, lent));
            } else {
                lent.close();
            }
        }
    }

    private SharedSandbox borrow(Run run, long built) {
        for (Idle one : List.copyOf(idle)) {
            if (one.background == background
                    && one.built == built
                    && one.last.program().equals(run.program())
                    && one.last.limits().equals(run.limits())
                    && idle.remove(one)) {
                return one.sandbox;
            }
        }
        return new SharedSandbox(sandbox, scratch, OWNER);
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    private void keep(Idle entry) {
        idle.addFirst(entry);
        OWNER.schedule(() -> close(entry), KEPT_FOR.toMillis(), TimeUnit.MILLISECONDS);
    }

    private void close(Idle entry) {
        if (idle.remove(entry)) {
            IOUtils.closeQuietly(entry.sandbox::close);
        }
    }

    /** Closes the idle sandboxes now. */
    public void clear() {
        List.copyOf(idle).forEach(this::close);
    }
}
