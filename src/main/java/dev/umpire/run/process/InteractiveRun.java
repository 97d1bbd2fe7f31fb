package dev.umpire.run.process;

import dev.umpire.run.Ending;
import dev.umpire.run.Run;
import dev.umpire.run.sandbox.Runner;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;
import org.jspecify.annotations.Nullable;

/**
 * The result of running a validator and a solution with each one's output piped to the other.
 *
 * @param solution null when it was cut short, because the validator had already ended with a rejection
 */
public record InteractiveRun(Ending validator, @Nullable Ending solution) {
    private static final Executor RELAYS = Executors.newCachedThreadPool(
            BasicThreadFactory.builder().namingPattern("relay").daemon(true).build());

    /**
     * Runs both programs to their ends. Neither sees the end of its input until the other's ending is known, so it is
     * always clear whether the validator stopped by itself or because the solution had exited.
     *
     * @param decisive the validator's exit codes that settle the matter if they come first
     */
    public static InteractiveRun hold(
            Runner ofValidator, Run validator, Runner ofSolution, Run solution, Set<Integer> decisive)
            throws IOException, InterruptedException {
        while (true) {
            try {
                return holdOnce(ofValidator, validator, ofSolution, solution, decisive);
            } catch (PipedRun.UnclearEnd tryAgain) {
                // Each runner says so once at most.
            }
        }
    }

    private static InteractiveRun holdOnce(
            Runner ofValidator, Run validator, Runner ofSolution, Run solution, Set<Integer> decisive)
            throws IOException, InterruptedException {
        CompletableFuture<Boolean> judgeEnded = new CompletableFuture<>();
        CompletableFuture<Boolean> solverEnded = new CompletableFuture<>();
        try (PipedRun judge = ofValidator.startPiped(validator);
                PipedRun solver = ofSolution.startPiped(solution)) {
            Semaphore exits = new Semaphore(0);
            List<Path> relays = new CopyOnWriteArrayList<>();
            RELAYS.execute(() -> relay(judge, solver, exits, judgeEnded, relays));
            RELAYS.execute(() -> relay(solver, judge, exits, solverEnded, relays));
            judge.dependsOn(() ->
                    Stream.concat(solver.threads().stream(), relays.stream()).toList());
            solver.dependsOn(() ->
                    Stream.concat(judge.threads().stream(), relays.stream()).toList());
            Optional<Ending> judged = Optional.empty();
            Optional<Ending> solved = Optional.empty();
            while (judged.isEmpty() || solved.isEmpty()) {
                exits.tryAcquire(Execution.POLL_MILLIS, TimeUnit.MILLISECONDS);
                judged = judged.isPresent() ? judged : judge.poll();
                if (solved.isEmpty() && judged.isPresent() && decisive.stream().anyMatch(judged.get()::exitedWith)) {
                    return new InteractiveRun(judged.get(), null);
                }
                solved = solved.isPresent() ? solved : solver.poll();
                judged.ifPresent(known -> judgeEnded.complete(true));
                solved.ifPresent(known -> solverEnded.complete(true));
            }
            return new InteractiveRun(judged.get(), solved.get());
        } finally {
            judgeEnded.complete(true);
            solverEnded.complete(true);
        }
    }

    /** Adds its thread's folder in /proc to {@code relays}. */
    private static void relay(
            PipedRun from, PipedRun to, Semaphore exits, CompletableFuture<Boolean> endingKnown, List<Path> relays) {
        Proc.ownThread().ifPresent(relays::add);
        pass(from.printed(), to.input());
        from.awaitExit();
        exits.release();
        endingKnown.join();
        IOUtils.closeQuietly(to.input());
    }

    private static void pass(InputStream from, OutputStream to) {
        byte[] buffer = new byte[1 << 16];
        try {
            for (int length = from.read(buffer); length >= 0; length = from.read(buffer)) {
                to.write(buffer, 0, length);
                to.flush();
            }
        } catch (IOException readerHasGone) {
            // The rest is thrown away, or the writer would block or be killed by a broken pipe.
            try {
                from.transferTo(OutputStream.nullOutputStream());
            } catch (IOException writerHasGone) {
                IOUtils.closeQuietly(from);
            }
        }
    }
}
