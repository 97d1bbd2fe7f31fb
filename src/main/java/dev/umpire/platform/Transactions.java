package dev.umpire.platform;

import io.quarkus.narayana.jta.QuarkusTransaction;
import java.util.concurrent.Callable;

/** Short transactions around a lambda. Each has committed when it returns, unless it joined one under way. */
public final class Transactions {
    private Transactions() {}

    public static <T> T call(Callable<T> work) {
        return QuarkusTransaction.joiningExisting().call(work);
    }

    public static void run(Runnable work) {
        QuarkusTransaction.joiningExisting().run(work);
    }
}
