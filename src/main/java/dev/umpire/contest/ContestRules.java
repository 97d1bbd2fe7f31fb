package dev.umpire.contest;

import java.time.Instant;
import java.util.Map;
import java.util.stream.Stream;

/**
 * One version of a contest, with all that is needed to admit work to it. Many threads share it, so the entity must not
 * be changed.
 *
 * @param allowances by account, for the students who have an extension or an adjustment
 */
public record ContestRules(Contest contest, Allowance usualAllowance, Map<Long, Allowance> allowances) {
    public static ContestRules of(Contest contest) {
        return new ContestRules(contest, contest.usualAllowance(), contest.ownAllowances());
    }

    public Allowance allowanceOf(long accountId) {
        return allowances.getOrDefault(accountId, usualAllowance);
    }

    /** Whether it has closed for everybody. */
    boolean isOver(Instant now) {
        return Stream.concat(Stream.of(usualAllowance), allowances.values().stream())
                .allMatch(allowance -> now.isAfter(allowance.openUntil()));
    }

    public boolean requiresSource() {
        return contest.requireSource;
    }
}
