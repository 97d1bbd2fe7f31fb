package dev.umpire.platform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BatchesTest {
    private final CompletableFuture<Void> busy = new CompletableFuture<>();
    private final CompletableFuture<Void> released = new CompletableFuture<>();
    private final List<List<Integer>> asked = new CopyOnWriteArrayList<>();
    private final Batches<Integer, Integer> squares = new Batches<>("squares", numbers -> {
        asked.add(numbers);
        busy.complete(null);
        released.join();
        if (numbers.contains(-1)) {
            throw new SQLException("negative");
        }
        return numbers.stream().map(number -> number * number).toList();
    });

    private List<CompletableFuture<Integer>> askWhileBusy(IntStream numbers) {
        CompletableFuture<Integer> first = squares.ask(0);
        busy.join();
        List<CompletableFuture<Integer>> answers =
                numbers.mapToObj(squares::ask).toList();
        released.complete(null);
        assertThat(first.join()).isZero();
        return answers;
    }

    @Test
    void thoseWhoComeMeanwhileShareTheNextBatch() {
        assertThat(askWhileBusy(IntStream.of(3, 1, 2)))
                .map(CompletableFuture::join)
                .containsExactly(9, 1, 4);
        assertThat(asked).containsExactly(List.of(0), List.of(3, 1, 2));
    }

    @Test
    void aFailureEndsItsOwnBatchAlone() {
        assertThat(askWhileBusy(IntStream.of(2, -1)))
                .allSatisfy(answer -> assertThatThrownBy(answer::join).hasRootCauseMessage("negative"));
        assertThat(squares.ask(5).join()).isEqualTo(25);
    }

    @Test
    void aFullLineTurnsAwayOnlyWhatDoesNotFit() {
        List<CompletableFuture<Integer>> answers = askWhileBusy(IntStream.rangeClosed(1, Batches.MOST_WAITING + 1));
        assertThatThrownBy(answers.get(Batches.MOST_WAITING)::join)
                .cause()
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.status()).isEqualTo(503));
        assertThat(answers.get(Batches.MOST_WAITING - 1).join()).isEqualTo(Batches.MOST_WAITING * Batches.MOST_WAITING);
        assertThat(squares.ask(5).join()).isEqualTo(25);
    }
}
