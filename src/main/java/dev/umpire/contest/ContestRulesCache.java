package dev.umpire.contest;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.umpire.contest.terms.Attendance;
import dev.umpire.platform.Transactions;
import io.quarkus.hibernate.orm.panache.Panache;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.hibernate.Hibernate;

/**
 * Reads a contest's rules once after each change. Callers get the current version from a statement that they run
 * anyway, so the cache is never out of date, on any node.
 */
@Singleton
public final class ContestRulesCache {
    private final Cache<Long, ContestRules> cache =
            Caffeine.newBuilder().maximumSize(1000).build();

    /** Gives that version or a later one. Empty when the contest has just been deleted. */
    public Optional<ContestRules> get(long contestId, long version) {
        ContestRules known = cache.getIfPresent(contestId);
        if (known != null && known.contest().version >= version) {
            return Optional.of(known);
        }
        // Loaded outside the cache's lock, where others would wait while holding connections.
        Optional<ContestRules> loaded = Transactions.call(
                () -> Contest.<Contest>findByIdOptional(contestId).map(ContestRulesCache::detached));
        loaded.ifPresent(rules -> cache.put(contestId, rules));
        return loaded;
    }

    /** Gives one student's part in each of these contests that still exists. */
    public List<Participation> participations(long accountId, List<Attendance> contests) {
        List<Participation> found = new ArrayList<>();
        for (Attendance attendance : contests) {
            get(attendance.contestId(), attendance.version())
                    .ifPresent(rules -> found.add(Participation.of(rules, accountId, attendance)));
        }
        return found;
    }

    private static ContestRules detached(Contest contest) {
        ContestRules rules = ContestRules.of(contest);
        Hibernate.initialize(contest.problems);
        Panache.getSession().detach(contest);
        return rules;
    }
}
