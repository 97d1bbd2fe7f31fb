package dev.umpire.contest;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.umpire.platform.Transactions;
import io.quarkus.hibernate.orm.panache.Panache;
import jakarta.inject.Singleton;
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

    private static ContestRules detached(Contest contest) {
        ContestRules rules = ContestRules.of(contest);
        Hibernate.initialize(contest.problems);
        Panache.getSession().detach(contest);
        return rules;
    }
}
