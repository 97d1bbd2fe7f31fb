package dev.umpire.standings.sync;

import dev.umpire.account.AccountChanged;
import dev.umpire.contest.ContestChanged;
import dev.umpire.course.CourseChanged;
import dev.umpire.grading.rejudge.RejudgeApplied;
import dev.umpire.grading.submission.ResultStored;
import dev.umpire.grading.submission.StoredResults;
import dev.umpire.platform.Notifications;
import dev.umpire.problem.revision.RevisionPublished;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jboss.logging.Logger;

/**
 * Brings the live boards their news. It looks in the database when another node says so, once a second in case that
 * word was lost, and after any change on this node other than a verdict, which comes whole with its event.
 */
@Singleton
final class ChangeWatcher {
    private static final Logger LOG = Logger.getLogger(ChangeWatcher.class);

    private final LiveBoards boards;
    private final StoredResults results;
    private final Notifications notifications;
    private final ChangeFeed feed;

    ChangeWatcher(LiveBoards boards, StoredResults results, Notifications notifications) {
        this.boards = boards;
        this.results = results;
        this.notifications = notifications;
        this.feed = new ChangeFeed(results);
    }

    void start(@Observes StartupEvent event) {
        notifications.listen(Notifications.Topic.STANDINGS, () -> {
            boards.dropIdle();
            catchUp();
        });
    }

    void judged(@Observes ResultStored event) {
        boards.tell(new News(false, Set.of(), Map.of(event.participantId(), List.of(results.shared(event.result())))));
        Optional.ofNullable(event.transactionId()).ifPresent(feed::skip);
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
        // A board that is loaded after the feed has taken its snapshot reads all that the snapshot has.
        feed.advance(() -> !boards.isEmpty()).ifPresentOrElse(boards::tell, boards::dropAll);
    }
}
