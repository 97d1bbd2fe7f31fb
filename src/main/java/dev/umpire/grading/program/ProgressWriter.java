package dev.umpire.grading.program;

import dev.umpire.judge.source.ProgramReport;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Stores a program's latest progress about as often as a page asks for it, without blocking the thread that judges. A program
 * that is judged sooner costs no write.
 */
final class ProgressWriter implements Consumer<ProgramReport>, AutoCloseable {
    private static final long PAUSE_MILLIS = 300;

    private final long submissionId;
    private final Executor later;
    private final AtomicReference<@Nullable ProgramReport> unsaved = new AtomicReference<>();

    ProgressWriter(long submissionId, Executor workers) {
        this.submissionId = submissionId;
        this.later = CompletableFuture.delayedExecutor(PAUSE_MILLIS, TimeUnit.MILLISECONDS, workers);
    }

    @Override
    public void accept(ProgramReport progress) {
        if (unsaved.getAndSet(progress) == null) {
            later.execute(this::save);
        }
    }

    private synchronized void save() {
        ProgramReport latest = unsaved.getAndSet(null);
        if (latest != null) {
            WaitingProgram.saveProgress(submissionId, latest);
        }
    }

    /** Drops what has not been stored yet. */
    @Override
    public void close() {
        unsaved.set(null);
    }
}
