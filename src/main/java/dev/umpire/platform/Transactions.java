package dev.umpire.platform;

import io.quarkus.hibernate.orm.panache.Panache;
import io.quarkus.narayana.jta.QuarkusTransaction;
import java.util.concurrent.Callable;
import org.hibernate.FlushMode;

/** Short transactions around a lambda. Each has committed when it returns, unless it joined one under way. */
public final class Transactions {
    private Transactions() {}

    public static <T> T call(Callable<T> work) {
        return QuarkusTransaction.joiningExisting().call(work);
    }

    /** Holds a lock of this name, among all nodes, until the transaction under way ends. */
    public static void lock(String name) {
        Queries.select(Boolean.class, "select true from pg_advisory_xact_lock(hashtext(?1))", name)
                .getSingleResult();
    }

    /** Does {@code work} in a transaction of its own, which stores none of the changes that it makes to entities. */
    public static <T> T unflushed(Callable<T> work) {
        return QuarkusTransaction.requiringNew().call(() -> {
            Panache.getSession().setHibernateFlushMode(FlushMode.MANUAL);
            T result = work.call();
            Panache.getSession().clear();
            return result;
        });
    }

    public static void run(Runnable work) {
        QuarkusTransaction.joiningExisting().run(work);
    }
}
