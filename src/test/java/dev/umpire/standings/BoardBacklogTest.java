package dev.umpire.standings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.scoring.Result;
import dev.umpire.scoring.Slot;
import dev.umpire.standings.board.Board;
import dev.umpire.standings.board.BoardSource;
import dev.umpire.standings.board.Scope;
import dev.umpire.standings.sync.LiveBoard;
import dev.umpire.standings.sync.News;
import dev.umpire.testing.ServiceTest;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

@QuarkusTest
class BoardBacklogTest extends ServiceTest {
    @Inject
    BoardSource source;

    @Test
    void aBoardCatchesUpWithAnyAmountOfNewsThatCameWhileItWasReading() {
        LiveBoard board = new LiveBoard(source, Runnable::run, () -> {});
        Result.Place elsewhere = new Result.Place(new Slot(1, 1), "main");
        for (int i = 0; i < 100_000; i++) {
            board.hear(new News(false, Set.of(), Map.of(1L, List.of(Result.pending(i, elsewhere, Instant.EPOCH)))));
            assertThat(board.current()).isNotDone();
        }
        CompletableFuture<Board> caughtUp = board.current();
        assertThat(caughtUp).isNotDone();

        board.load(Scope.OVERALL);

        assertThat(caughtUp).isCompleted();
    }
}
