package dev.umpire.problem.worker;

import dev.umpire.platform.Sql;
import dev.umpire.platform.StoredJson;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The workers that run, or did a short while ago. A silent worker is forgotten only by a running one. So while all are
 * down, also after a restore, what they could run is still offered, and programs wait.
 */
@Singleton
public final class Workers {
    static final Duration BETWEEN_REPORTS = Duration.ofSeconds(10);

    private static final Duration DOWN_AFTER = BETWEEN_REPORTS.multipliedBy(3);
    private static final Duration FORGOTTEN_AFTER = Duration.ofMinutes(5);
    private static final Duration CACHED_FOR = Duration.ofSeconds(1);

    private static final String ALL = """
            select *, seen_at > now() - ? * interval '1 second' as up from workers order by host, data_folder, id""";

    private static final String REPORT = """
            insert into workers (id, host, data_folder, seen_at, sandbox_defect, languages) values (?, ?, ?, now(), ?, ?)
            on conflict (id) do update
            set seen_at = excluded.seen_at, sandbox_defect = excluded.sandbox_defect, languages = excluded.languages""";

    /** Names a worker's process. */
    record Identity(UUID id, String host, String dataFolder) {}

    private record Reading(List<WorkerReport> workers, long atNanos) {}

    private volatile @Nullable Reading last;

    /** Returns the reports, which may be a second old. */
    public List<WorkerReport> all() {
        Reading reading = last;
        return reading == null || System.nanoTime() - reading.atNanos() > CACHED_FOR.toNanos()
                ? read()
                : reading.workers();
    }

    /** Returns the reports as they are now. */
    public List<WorkerReport> read() {
        List<WorkerReport> workers = Sql.read(ALL, Workers::reportIn, DOWN_AFTER.toSeconds());
        last = new Reading(workers, System.nanoTime());
        return workers;
    }

    private static WorkerReport reportIn(ResultSet row) throws SQLException {
        return new WorkerReport(
                row.getString("host"),
                row.getString("data_folder"),
                row.getObject("seen_at", OffsetDateTime.class).toInstant(),
                row.getBoolean("up"),
                row.getString("sandbox_defect"),
                List.of(StoredJson.read(row.getString("languages"), LanguageReport[].class)));
    }

    /** Why no worker can run any uploaded program. Empty if one can, or has yet to find out. */
    public Optional<String> sandboxDefect() {
        List<WorkerReport> workers = all();
        return workers.stream().allMatch(worker -> worker.sandboxDefect() != null)
                ? workers.stream().findFirst().map(WorkerReport::sandboxDefect)
                : Optional.empty();
    }

    void report(Identity worker, @Nullable String sandboxDefect, List<LanguageReport> languages) {
        Sql.executeAnywhere(
                REPORT, worker.id(), worker.host(), worker.dataFolder(), sandboxDefect, StoredJson.write(languages));
        Sql.executeAnywhere(
                "delete from workers where seen_at < now() - ? * interval '1 second'", FORGOTTEN_AFTER.toSeconds());
        last = null;
    }

    /** Returns the languages that worked before this worker was started again. */
    List<LanguageReport> earlierPasses(Identity worker) {
        return read().stream()
                .filter(earlier -> earlier.host().equals(worker.host())
                        && earlier.dataFolder().equals(worker.dataFolder()))
                .flatMap(earlier -> earlier.languages().stream())
                .filter(LanguageReport::works)
                .toList();
    }

    void forgetEarlierProcesses(Identity worker) {
        Sql.executeAnywhere(
                "delete from workers where host = ? and data_folder = ? and id <> ?",
                worker.host(),
                worker.dataFolder(),
                worker.id());
        last = null;
    }
}
