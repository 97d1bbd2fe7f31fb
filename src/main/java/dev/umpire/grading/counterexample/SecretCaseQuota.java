package dev.umpire.grading.counterexample;

import dev.umpire.counterexample.Counterexample;
import dev.umpire.platform.Sql;
import dev.umpire.platform.Transactions;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** What has been shown of a problem's secret cases and open inputs, as one search has read it. */
final class SecretCaseQuota {
    private static final String SHOWN = """
            select distinct on (input_key) result from searches
            where problem_id = ? and origin = ? and ending = 'FOUND' order by input_key""";

    private final long problemId;
    private final Map<String, List<String>> read = new ConcurrentHashMap<>();

    SecretCaseQuota(long problemId) {
        this.problemId = problemId;
    }

    List<String> shownFrom(String origin) {
        return read.computeIfAbsent(origin, this::stored);
    }

    /**
     * Whether the counterexample may be stored. It may not if another search has meanwhile cut something else from a case
     * that this one has read, since the two together could exceed the quota. The answer holds until the transaction ends.
     */
    boolean stillAllows(@Nullable Counterexample found) {
        if (found == null || found.origin() == null) {
            return true;
        }
        Transactions.lock("quota of " + problemId);
        return stored(found.origin()).contains(found.input())
                || read.entrySet().stream()
                        .allMatch(seen -> stored(seen.getKey()).equals(seen.getValue()));
    }

    private List<String> stored(String origin) {
        return Sql.read(SHOWN, row -> StoredSearch.foundIn(row.getString(1)).input(), problemId, origin);
    }
}
