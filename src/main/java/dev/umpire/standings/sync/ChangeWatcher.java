package dev.umpire.standings.sync;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.account.AccountChanged;
import dev.umpire.contest.ContestChanged;
import dev.umpire.course.CourseChanged;
import dev.umpire.grading.rejudge.RejudgeApplied;
import dev.umpire.grading.submission.ResultStored;
import dev.umpire.platform.Notifications;
import dev.umpire.problem.revision.RevisionPublished;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javax.sql.DataSource;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * Brings the live boards their news. It looks in the database when another node says so, once a second in case that
 * word was lost, and after any change on this node other than a verdict, which comes whole with its event.
 */
@Singleton
final class ChangeWatcher {
    private static final Logger LOG = Logger.getLogger(ChangeWatcher.class);

    /** In place of an account in {@code changes}: work has gone from one account to another. */
    static final Long WORK_MOVED = -1L;

    private final LiveBoards boards;
    private final StoredResults results;
    private final Notifications notifications;
    private final DataSource database;

    /** The boards have all that had been committed by then. Null only before the start. */
    private CommitWindow.@Nullable Snapshot seen;

    ChangeWatcher(LiveBoards boards, StoredResults results, Notifications notifications, DataSource database) {
        this.boards = boards;
        this.results = results;
        this.notifications = notifications;
        this.database = database;
    }

    void start(@Observes StartupEvent event) {
        catchUp();
        notifications.listen(Notifications.Topic.STANDINGS, () -> {
            boards.dropIdle();
            catchUp();
        });
    }

    void judged(@Observes ResultStored event) {
        boards.tell(new News(false, Set.of(), Map.of(event.accountId(), List.of(results.shared(event.result())))));
        notifications.signal(Notifications.Topic.STANDINGS);
    }

    void rejudged(@Observes RejudgeApplied event) {
        changed();
    }

    void published(@Observes RevisionPublished event) {
        changed();
    }

    void accountChanged(@Observes AccountChanged event) {
        changed();
    }

    void courseChanged(@Observes CourseChanged event) {
        changed();
    }

    void contestChanged(@Observes ContestChanged event) {
        changed();
    }

    /** The change is committed, so its request must not fail here. But no board may go on as if it had not been made. */
    private void changed() {
        notifications.signal(Notifications.Topic.STANDINGS);
        try {
            catchUp();
        } catch (RuntimeException e) {
            LOG.warnf("The live boards will be loaded anew, as they could not be updated: %s", e);
            boards.dropAll();
        }
    }

    private synchronized void catchUp() {
        try {
            // The snapshot first: a board that is not there after it will load all that the snapshot has.
            CommitWindow.Snapshot now = CommitWindow.Snapshot.parse(
                    column("select pg_current_snapshot()").get(0));
            CommitWindow window = new CommitWindow(requireNonNullElse(seen, now), now);
            if (!window.isEmpty() && !boards.isEmpty()) {
                Set<Long> accounts =
                        column("select distinct coalesce(account_id, 0) from changes where " + window.condition())
                                .stream()
                                .map(Long::valueOf)
                                .collect(Collectors.toCollection(HashSet::new));
                if (accounts.remove(WORK_MOVED)) {
                    boards.dropAll();
                }
                News news = new News(accounts.remove(0L), accounts, results.writtenIn(window));
                if (!news.isEmpty()) {
                    boards.tell(news);
                }
            }
            seen = now;
        } catch (SQLException e) {
            throw new IllegalStateException("Could not look for changes: " + e.getMessage(), e);
        }
    }

    private List<String> column(String query) throws SQLException {
        try (Connection connection = database.getConnection();
                Statement statement = connection.createStatement();
                ResultSet rows = statement.executeQuery(query)) {
            List<String> values = new ArrayList<>();
            while (rows.next()) {
                values.add(rows.getString(1));
            }
            return values;
        }
    }
}
