package dev.umpire.grading.program;

import dev.umpire.judge.source.ProgramReport;
import dev.umpire.platform.Transactions;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Stores a program's latest progress at most ten times a second, without blocking the thread that judges. */
final class ProgressWriter implements Consumer<ProgramReport> {
    private static final long PAUSE_MILLIS = 100;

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
        Transactions.run(() -> WaitingProgram.saveProgress(submissionId, latest));
    }
}
