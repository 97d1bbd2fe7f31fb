package dev.umpire.grading.counterexample;

import dev.umpire.platform.Sql;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Optional;

/** How much searching one student gets. Time in which a search waits for verdicts does not count. */
final class SearchAllowance {
    static final Duration FOR_A_STUDENT = Duration.ofMinutes(10);
    static final Duration PERIOD = Duration.ofHours(1);

    /** Finds the newest search that, together with those after it, has used up the allowance. */
    private static final String USED_UP_SINCE = """
            select max(ended_at) as since
            from (select ended_at, sum(millis) over (order by ended_at desc) as used
                  from searches where account_id = ? and ended_at > ?) recent
            where used >= ?""";

    private SearchAllowance() {}

    /** Tells when the account may search again. Empty if it may now. */
    static Optional<Instant> usedUpUntil(long accountId, Instant now) {
        return Sql.read(
                        USED_UP_SINCE,
                        row -> Optional.ofNullable(Sql.instant(row, "since")),
                        accountId,
                        now.minus(PERIOD),
                        FOR_A_STUDENT.toMillis())
                .get(0)
                .map(since -> since.plus(PERIOD));
    }

    static String refusal(Instant until) {
        return "Each student gets " + FOR_A_STUDENT.toMinutes() + " minutes of searching in an hour, and those are used"
                + " up. Ask again at " + until.plusSeconds(1).truncatedTo(ChronoUnit.SECONDS) + ".";
    }
}
