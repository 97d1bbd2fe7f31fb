package dev.umpire.platform.jobs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import org.apache.commons.lang3.function.Failable;
import org.junit.jupiter.api.Test;

class VerdictsFirstTest {
    @Test
    void aWaiterGoesOnOnlyWhenTheLastVerdictIsDone() throws InterruptedException {
        VerdictsFirst verdicts = new VerdictsFirst();
        verdicts.begin();
        verdicts.begin();
        verdicts.end();
        Thread waiter = new Thread(() -> Failable.run(verdicts::awaitNone));
        waiter.start();
        await().until(() -> waiter.getState() == Thread.State.WAITING);
        verdicts.end();
        waiter.join(Duration.ofMinutes(1).toMillis());
        assertThat(waiter.isAlive()).isFalse();
    }
}
