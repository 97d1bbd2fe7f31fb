package dev.umpire.contest.exam;

import static java.util.Objects.requireNonNull;

import dev.umpire.account.Anonymising;
import dev.umpire.account.Caller;
import dev.umpire.contest.Contest;
import dev.umpire.platform.Sql;
import dev.umpire.platform.Transactions;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Records the browsers, tokens and addresses that students use while they sit a contest, and when they last did. */
@Singleton
public final class Sightings {

    /**
     * One browser or token at one address.
     *
     * @param client the same number for the same browser or token
     * @param browser false for a token of the API
     * @param outside whether the contest's networks or its browser keys exclude it
     */
    public record Sighting(
            long client, boolean browser, String address, boolean outside, Instant firstAt, Instant lastAt) {}

    private record Key(
            long contestId, long accountId, long tokenId, String address, boolean browser, boolean outside) {}

    private record Span(Instant first, Instant last) {}

    private record Stored(long accountId, Sighting sighting) {}

    private static final long STORED_EVERY_NANOS = Duration.ofSeconds(2).toNanos();

    private static final String STORE = """
            insert into sightings as s select id, ?, ?, ?, ?, ?, ?, ? from contests where id = ?
            on conflict (contest_id, account_id, token_id, address, outside)
            do update set last_at = greatest(s.last_at, excluded.last_at)""";

    private final Map<Key, Span> unstored = new ConcurrentHashMap<>();
    private volatile long storedAt = System.nanoTime();

    /** Never blocks. */
    void note(Contest contest, Caller student, boolean browser, Instant now) {
        boolean outside =
                contest.supervision.obstacle(contest.title, student.origin()).isPresent();
        unstored.merge(
                new Key(
                        contest.id,
                        student.accountId(),
                        student.tokenId(),
                        student.origin().addressText(),
                        browser,
                        outside),
                new Span(now, now),
                (earlier, later) -> new Span(earlier.first(), later.last()));
    }

    void storeIfDue() {
        if (System.nanoTime() - storedAt > STORED_EVERY_NANOS) {
            store();
        }
    }

    /** Stores them in one order, so that two nodes cannot deadlock. If that fails, they are kept for the next time. */
    synchronized void store() {
        storedAt = System.nanoTime();
        Map<Key, Span> due = new TreeMap<>(Comparator.comparing(Key::toString));
        due.putAll(unstored);
        if (due.isEmpty()) {
            return;
        }
        List<@Nullable Object[]> rows = new ArrayList<>();
        due.forEach((key, span) -> rows.add(Sql.row(
                key.accountId(),
                key.tokenId(),
                key.address(),
                key.browser(),
                key.outside(),
                span.first(),
                span.last(),
                key.contestId())));
        Transactions.run(() -> Sql.executeForEach(STORE, rows));
        due.forEach(unstored::remove);
    }

    /** Returns the stored ones by account, oldest first. */
    static Map<Long, List<Sighting>> in(long contestId) {
        Sql.RowReader<Stored> reader = row -> new Stored(
                row.getLong("account_id"),
                new Sighting(
                        row.getLong("token_id"),
                        row.getBoolean("browser"),
                        row.getString("address"),
                        row.getBoolean("outside"),
                        requireNonNull(Sql.instant(row, "first_at")),
                        requireNonNull(Sql.instant(row, "last_at"))));
        return Sql.list("select * from sightings where contest_id = ? order by first_at, token_id", reader, contestId)
                .stream()
                .collect(Collectors.groupingBy(
                        Stored::accountId, Collectors.mapping(Stored::sighting, Collectors.toList())));
    }

    void erase(@Observes Anonymising event) {
        Sql.execute("delete from sightings where account_id = ?", event.accountId());
    }
}
