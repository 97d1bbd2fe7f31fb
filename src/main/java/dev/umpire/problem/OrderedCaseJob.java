package dev.umpire.problem;

import dev.umpire.platform.jobs.Job;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Optional;

/** Makes one case because a request is waiting. The case goes to the pool, not to that request in particular. */
@Singleton
final class OrderedCaseJob implements Job {
    private final CaseSupply supply;

    OrderedCaseJob(CaseSupply supply) {
        this.supply = supply;
    }

    /** With the account in the key, asking many times orders one case at a time. */
    static String key(PoolId pool, long accountId) {
        return pool.key() + "/" + accountId;
    }

    @Override
    public String name() {
        return "ordered-case";
    }

    @Override
    public Urgency urgency() {
        return Urgency.REQUEST_WAITS;
    }

    @Override
    public Optional<Duration> run(String key) throws InterruptedException {
        supply.addOne(PoolId.fromKey(key), urgency());
        return Optional.empty();
    }
}
