package dev.umpire.contest.exam;

import static java.util.Objects.requireNonNull;

import dev.umpire.contest.Allowance;
import dev.umpire.contest.Contest;
import dev.umpire.contest.ContestChanged;
import dev.umpire.contest.ContestRules;
import dev.umpire.contest.ContestRulesCache;
import dev.umpire.contest.Supervision;
import dev.umpire.contest.terms.Attendance;
import dev.umpire.course.CourseChanged;
import dev.umpire.platform.Notifications;
import dev.umpire.platform.Sql;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jboss.logging.Logger;

/**
 * Knows who has a sitting in a contest that is not over. A change on this node shows before its request is answered,
 * and one on another node within a second.
 */
@Singleton
public final class Sitters {

    /** One student's sitting, which may be still to come or past. */
    public record Sitter(ContestRules rules, Allowance allowance) {}

    private record Version(long contestId, long version) {}

    private record Row(long accountId, Attendance attendance) {}

    private static final Logger LOG = Logger.getLogger(Sitters.class);
    private static final String CONTESTS = "select k.id, k.version from contests k where " + Supervision.HAS_SITTINGS;

    /** Those who have started, and for an exam that needs no start all its course's students. */
    private static final String STUDENTS = """
            select account_id, %s as attendance
            from contests k, lateral (select account_id from sittings where contest_id = k.id
                                      union select account_id from members
                                      where course_id = k.course_id and k.duration_minutes is null and k.access_code is null) a
            left join lateral (select section, seat from members where course_id = k.course_id and account_id = a.account_id) m on true
            left join lateral (select started_at, finished_at, extra_minutes from sittings
                               where contest_id = k.id and account_id = a.account_id) t on true
            where k.id = any (?) and (k.course_id is null or m.seat = 'STUDENT')""".formatted(Attendance.ARRAY);

    private final ContestRulesCache cache;
    private final Sightings sightings;
    private final InstantSource clock;

    /** The contests that were over at this version, so that their rules are not read again. */
    private final Set<Version> over = new HashSet<>();

    /** The updates since the last reload began, which that may not have read. */
    private final List<Map.Entry<Long, Sitter>> sinceReload = new ArrayList<>();

    /** By account. A list is replaced, and never changed. */
    private volatile Map<Long, List<Sitter>> byAccount = new ConcurrentHashMap<>();

    Sitters(ContestRulesCache cache, Sightings sightings, InstantSource clock) {
        this.cache = cache;
        this.sightings = sightings;
        this.clock = clock;
    }

    /** The gate is made before the database's address is known, so what needs that is not in the constructor. */
    void start(@Observes StartupEvent event, Notifications notifications) {
        reload();
        notifications.listen(Notifications.Topic.SITTINGS, () -> {
            reload();
            sightings.storeIfDue();
        });
    }

    /** Never blocks. */
    public List<Sitter> of(long accountId) {
        return byAccount.getOrDefault(accountId, List.of());
    }

    void contestChanged(@Observes ContestChanged event, Notifications notifications) {
        changed(notifications);
    }

    void courseChanged(@Observes CourseChanged event, Notifications notifications) {
        changed(notifications);
    }

    /** The change is committed, so its request must not fail here. */
    private void changed(Notifications notifications) {
        notifications.signal(Notifications.Topic.SITTINGS);
        try {
            reload();
        } catch (RuntimeException e) {
            LOG.warnf("Could not read who is sitting an exam, and will try again in a second: %s", e);
        }
    }

    /** Takes in a start or a handing in that has been committed. It never waits for a reload. */
    void update(long accountId, Sitter sitter) {
        synchronized (sinceReload) {
            sinceReload.add(Map.entry(accountId, sitter));
            put(byAccount, accountId, sitter);
        }
    }

    private static void put(Map<Long, List<Sitter>> all, long accountId, Sitter sitter) {
        Contest contest = sitter.rules().contest();
        Stream<Sitter> others = all.getOrDefault(accountId, List.of()).stream()
                .filter(old -> old.rules().contest().id != contest.id);
        all.put(accountId, Stream.concat(others, Stream.of(sitter)).toList());
    }

    private synchronized void reload() {
        synchronized (sinceReload) {
            sinceReload.clear();
        }
        Instant now = clock.instant();
        Map<Long, ContestRules> live = new HashMap<>();
        for (Version stored : Sql.read(CONTESTS, row -> new Version(row.getLong(1), row.getLong(2)))) {
            if (!over.contains(stored)) {
                cache.get(stored.contestId(), stored.version()).ifPresent(rules -> {
                    if (rules.isOver(now)) {
                        over.add(stored);
                    } else {
                        live.put(stored.contestId(), rules);
                    }
                });
            }
        }
        Map<Long, List<Sitter>> next = new ConcurrentHashMap<>();
        for (Row row : live.isEmpty() ? List.<Row>of() : students(live.keySet())) {
            ContestRules rules = requireNonNull(live.get(row.attendance().contestId()));
            next.computeIfAbsent(row.accountId(), id -> new ArrayList<>())
                    .add(new Sitter(rules, rules.allowanceOf(row.accountId(), row.attendance())));
        }
        synchronized (sinceReload) {
            sinceReload.forEach(update -> put(next, update.getKey(), update.getValue()));
            byAccount = next;
        }
    }

    private static List<Row> students(Set<Long> contestIds) {
        return Sql.read(STUDENTS, row -> new Row(row.getLong(1), Attendance.read(row, "attendance")), (Object)
                contestIds.toArray(Long[]::new));
    }
}
