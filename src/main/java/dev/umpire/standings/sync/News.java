package dev.umpire.standings.sync;

import dev.umpire.scoring.Result;
import dev.umpire.standings.board.Setup;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What may have changed since the boards last heard.
 *
 * @param setups whether any course, contest or problem has
 * @param accounts whose name, role, seat, extension or adjustment has
 * @param results by account
 */
public record News(boolean setups, Set<Long> accounts, Map<Long, List<Result>> results) {
    boolean isEmpty() {
        return !setups && accounts.isEmpty() && results.isEmpty();
    }

    Map<Long, List<Result>> resultsFor(Setup setup) {
        Map<Long, List<Result>> kept = new HashMap<>();
        results.forEach((account, own) -> {
            List<Result> taken = own.stream()
                    .filter(result -> setup.live()
                            .neededContests()
                            .contains(result.place().slot().contest()))
                    .toList();
            if (!taken.isEmpty()) {
                kept.put(account, taken);
            }
        });
        return kept;
    }
}
