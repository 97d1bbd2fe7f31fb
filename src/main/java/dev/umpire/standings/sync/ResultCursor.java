package dev.umpire.standings.sync;

import dev.umpire.platform.Transactions;
import io.quarkus.hibernate.orm.panache.Panache;
import java.util.Optional;
import java.util.Set;

/** Follows whose results change, on any node. One thread at a time may use it. */
public final class ResultCursor {
    private final StoredResults results;
    private CommitWindow.Snapshot seen = snapshot();

    public ResultCursor(StoredResults results) {
        this.results = results;
    }

    /**
     * The accounts that have had a submission or a judgement committed since the last call, or since this was made.
     * Empty when anybody's results may have changed, as two accounts were merged.
     */
    public Optional<Set<Long>> advance() {
        CommitWindow window = new CommitWindow(seen, snapshot());
        Set<Long> accounts =
                window.isEmpty() ? Set.of() : results.writtenIn(window).keySet();
        boolean moved = !window.isEmpty()
                && Transactions.call(() -> Panache.getSession()
                        .createNativeQuery(
                                "select exists (select from changes where account_id = " + ChangeWatcher.WORK_MOVED
                                        + " and " + window.condition() + ")",
                                Boolean.class)
                        .getSingleResult());
        seen = window.to();
        return moved ? Optional.empty() : Optional.of(accounts);
    }

    private static CommitWindow.Snapshot snapshot() {
        return CommitWindow.Snapshot.parse(Transactions.call(() -> Panache.getSession()
                .createNativeQuery("select cast(pg_current_snapshot() as text)", String.class)
                .getSingleResult()));
    }
}
