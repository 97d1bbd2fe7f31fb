package dev.umpire.platform;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;

/**
 * Lets requests share a statement. While one is in the database the next gathers, so a lone request waits for nobody,
 * and a crowd pays for one round trip and one commit. What depends on an answer runs on one thread for all, or on
 * the asker's if it has come already, and so must not block.
 */
public final class Batches<Q, A> {
    /** Gives one answer for each question, in their order. An exception fails them all. */
    @FunctionalInterface
    public interface Work<Q, A> {
        List<A> answer(List<Q> questions) throws SQLException;
    }

    private record Waiter<Q, A>(Q question, CompletableFuture<A> answer) {}

    private static final int LARGEST = 128;

    /** Enough for a whole course at once, and served within a few seconds. */
    static final int MOST_WAITING = 4096;

    private final BlockingQueue<Waiter<Q, A>> waiting = new ArrayBlockingQueue<>(MOST_WAITING);
    private final Work<Q, A> work;

    /** A thread of its own, or the database would stand idle while the answers are put to use. */
    private final Executor deliverer;

    public Batches(String name, Work<Q, A> work) {
        this.work = work;
        ThreadFactory threads = BasicThreadFactory.builder()
                .namingPattern(name + "-%d")
                .daemon(true)
                .build();
        this.deliverer = Executors.newSingleThreadExecutor(threads);
        threads.newThread(this::serve).start();
    }

    /** Never blocks. Fails with a 503 when too many are waiting. */
    public CompletableFuture<A> ask(Q question) {
        CompletableFuture<A> answer = new CompletableFuture<>();
        if (!waiting.offer(new Waiter<>(question, answer))) {
            answer.completeExceptionally(Refusal.overloaded());
        }
        return answer;
    }

    /** Blocks until an answer comes, and throws its failure as it is. */
    public static <A> A await(CompletableFuture<A> answer) {
        try {
            return answer.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    private void serve() {
        try {
            while (true) {
                List<Waiter<Q, A>> batch = new ArrayList<>(List.of(waiting.take()));
                waiting.drainTo(batch, LARGEST - 1);
                answer(batch);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void answer(List<Waiter<Q, A>> batch) {
        try {
            List<A> answers = work.answer(batch.stream().map(Waiter::question).toList());
            deliverer.execute(() -> {
                for (int i = 0; i < batch.size(); i++) {
                    batch.get(i).answer().complete(answers.get(i));
                }
            });
        } catch (SQLException | RuntimeException e) {
            batch.forEach(waiter -> waiter.answer().completeExceptionally(e));
        }
    }
}
