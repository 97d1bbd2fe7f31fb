package dev.umpire.grading.counterexample;

import dev.umpire.counterexample.Counterexample;
import dev.umpire.platform.Sql;
import dev.umpire.platform.Transactions;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** What has been shown of a problem's secret cases, as one search has read it. */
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
     * Whether the counterexample may be stored. It may not if another search has cut something else from the same secret
     * case meanwhile, since the two together could exceed the quota. The answer holds until the transaction ends.
     */
    boolean stillAllows(@Nullable Counterexample found) {
        if (found == null || found.origin() == null) {
            return true;
        }
        Transactions.lock("quota of " + problemId);
        List<String> shown = stored(found.origin());
        return shown.contains(found.input()) || shown.equals(shownFrom(found.origin()));
    }

    private List<String> stored(String origin) {
        return Sql.read(SHOWN, row -> StoredSearch.foundIn(row.getString(1)).input(), problemId, origin);
    }
}
