package dev.umpire.platform.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.umpire.platform.Refusal;
import io.vertx.core.http.HttpMethod;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class OverloadTest {
    private final Queue<Runnable> queued = new ArrayDeque<>();
    private final AtomicLong nanos = new AtomicLong();
    private final Overload overload = new Overload(queued::add, nanos::get);

    /** Of a page and of an output, after this many seconds more: their statuses, with any wait. */
    private String answersAfter(int seconds) {
        nanos.addAndGet(Duration.ofSeconds(seconds).toNanos());
        return answer(HttpMethod.GET, "/submissions") + ", "
                + answer(HttpMethod.POST, "/api/v1/attempts/1/submissions");
    }

    private String answer(HttpMethod method, String path) {
        try {
            overload.admit(method, path);
            return "admitted";
        } catch (Refusal refusal) {
            return refusal.status() + " for " + ProblemDetails.headers(refusal).get("Retry-After");
        }
    }

    @Test
    void pagesAreTurnedAwayBeforeOutputsAndAllComeBack() {
        assertThat(answersAfter(0)).isEqualTo("admitted, admitted");
        assertThat(answersAfter(9)).isEqualTo("admitted, admitted");
        assertThat(answersAfter(2)).isEqualTo("503 for 3, admitted");
        assertThat(answersAfter(10)).isEqualTo("503 for 3, 503 for 3");
        queued.remove().run();
        assertThat(answersAfter(0)).isEqualTo("admitted, admitted");
    }

    @Test
    void aLongQuietIsNoOverload() {
        answersAfter(0);
        queued.remove().run();
        assertThat(answersAfter(3600)).isEqualTo("admitted, admitted");
    }

    @Test
    void bodiesThatWaitAreBoundedAndGiveTheirRoomBackHoweverTheyEnd() {
        int most = Overload.MOST_BYTES_HELD;
        CompletableFuture<String> slow = new CompletableFuture<>();
        CompletableFuture<String> first = overload.holding(most, () -> slow);

        assertThatThrownBy(() -> overload.holding(1, () -> slow).getNow(""))
                .cause()
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.status()).isEqualTo(503));

        slow.complete("stored");
        assertThat(first).isCompletedWithValue("stored");
        assertThat(overload.holding(most, () -> {
                    throw Refusal.notFound("No such attempt.");
                }))
                .isCompletedExceptionally();
        assertThat(overload.holding(most, () -> slow)).isCompletedWithValue("stored");
    }
}
