package dev.umpire.standings.sync;

import dev.umpire.grading.submission.StoredResults;
import dev.umpire.platform.Sql;
import dev.umpire.platform.Transactions;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;

/**
 * Follows everything that can change a grade, on any node. Each such change is marked with the transaction that made it:
 * a submission or a judgement in its own row, and anything else in {@code changes}, by a trigger. One thread at a time
 * may advance a feed.
 */
public final class ChangeFeed {
    /** In place of an account in {@code changes}: a course, a contest or a problem has changed. */
    private static final Long SETUP = 0L;

    /** In place of an account in {@code changes}: work has gone from one participant to another. */
    private static final Long WORK_MOVED = -1L;

    private static final News NONE = new News(false, Set.of(), Map.of());

    private final StoredResults results;
    private final Set<Long> skipped = ConcurrentHashMap.newKeySet();
    private CommitWindow.Snapshot seen = snapshot();

    public ChangeFeed(StoredResults results) {
        this.results = results;
    }

    /** Leaves out the results of a committed transaction, which the reader gets by other means. Any thread may call it. */
    void skip(long transactionId) {
        skipped.add(transactionId);
    }

    /**
     * Gives what has been committed since the last call, or since the feed was made. Empty when anybody's results may
     * have changed, because two accounts were merged.
     *
     * @param wanted is asked once the snapshot has been taken; if it says no, the changes are skipped unread
     */
    public Optional<News> advance(BooleanSupplier wanted) {
        // These committed before the snapshot is taken, so no later window has them.
        List<Long> known = List.copyOf(skipped);
        known.forEach(skipped::remove);
        CommitWindow window = new CommitWindow(seen, snapshot());
        Optional<News> news = window.isEmpty() || !wanted.getAsBoolean() ? Optional.of(NONE) : read(window, known);
        seen = window.to();
        return news;
    }

    private Optional<News> read(CommitWindow window, List<Long> known) {
        String query = "select distinct account_id from changes where " + window.condition();
        Set<Long> accounts = new HashSet<>(Transactions.call(() -> Sql.list(query, row -> row.getLong(1))));
        return accounts.contains(WORK_MOVED)
                ? Optional.empty()
                : Optional.of(new News(
                        accounts.remove(SETUP),
                        accounts,
                        results.read(StoredResults.Filter.writtenBy(window.conditionWithout(known)))));
    }

    private static CommitWindow.Snapshot snapshot() {
        return Sql.read("select pg_current_snapshot()", row -> CommitWindow.Snapshot.parse(row.getString(1)))
                .get(0);
    }
}
