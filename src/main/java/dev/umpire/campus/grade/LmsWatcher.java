package dev.umpire.campus.grade;

import dev.umpire.campus.link.CourseLinked;
import dev.umpire.campus.roster.RosterSync;
import dev.umpire.grading.submission.StoredResults;
import dev.umpire.platform.Sql;
import dev.umpire.platform.jobs.Job;
import dev.umpire.platform.jobs.Jobs;
import dev.umpire.standings.board.BoardSource;
import dev.umpire.standings.board.Scope;
import dev.umpire.standings.board.Setup;
import dev.umpire.standings.sync.ChangeFeed;
import dev.umpire.standings.sync.News;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.lang3.ObjectUtils;
import org.jspecify.annotations.Nullable;

/** Looks for changed grades and due work every second, for as long as some course is linked. */
@Singleton
@Job.Queued(name = "lms-watch", urgency = Job.Urgency.REQUEST_WAITS)
final class LmsWatcher implements Job {
    /** What this node last compared a whole course by, and when the clock calls for it again. */
    private record Compared(Setup setup, List<WantedScores.Bound> columns, Instant next) {}

    private record Linked(long courseId, String slug) {}

    private static final String KEY = "all";
    private static final Duration INTERVAL = Duration.ofSeconds(1);

    /** If other nodes have had the job for longer, comparing everything costs less than reading all that has changed. */
    private static final Duration FEED_LIFETIME = Duration.ofMinutes(15);

    private final Map<Long, Compared> compared = new HashMap<>();
    private final BoardSource source;
    private final StoredResults results;
    private final WantedScores scores;
    private final ScoreSender sender;
    private final RosterSync rosters;
    private final Jobs jobs;
    private final InstantSource clock;
    private @Nullable ChangeFeed feed;
    private long lookedAt;

    LmsWatcher(
            BoardSource source,
            StoredResults results,
            WantedScores scores,
            ScoreSender sender,
            RosterSync rosters,
            Jobs jobs,
            InstantSource clock) {
        this.source = source;
        this.results = results;
        this.scores = scores;
        this.sender = sender;
        this.rosters = rosters;
        this.jobs = jobs;
        this.clock = clock;
    }

    void linked(@Observes CourseLinked event) {
        jobs.add(this, KEY);
    }

    @Override
    public synchronized Optional<Duration> run(String key) {
        List<Linked> links = Sql.read(
                "select c.id, slug from lms_links join courses c on c.id = course_id",
                row -> new Linked(row.getLong(1), row.getString(2)));
        ChangeFeed current = System.nanoTime() - lookedAt > FEED_LIFETIME.toNanos() ? null : feed;
        // If this look fails, the next has no feed and compares everything.
        feed = null;
        if (links.isEmpty()) {
            return Optional.empty();
        }
        Optional<News> news = current == null ? Optional.empty() : current.advance(() -> true);
        ChangeFeed next = current == null ? new ChangeFeed(results) : current;
        if (news.isEmpty()) {
            compared.clear();
        }
        Set<Long> accounts = new HashSet<>();
        news.ifPresent(found -> {
            accounts.addAll(found.accounts());
            accounts.addAll(found.results().keySet());
        });
        Set<Long> touched = coursesOf(accounts);
        for (Linked link : links) {
            look(link, news.filter(News::setups).isPresent(), touched.contains(link.courseId()) ? accounts : Set.of());
        }
        feed = next;
        lookedAt = System.nanoTime();
        queue(sender, sender.due());
        queue(rosters, rosters.due());
        return Optional.of(INTERVAL);
    }

    private static Set<Long> coursesOf(Set<Long> accounts) {
        return accounts.isEmpty()
                ? Set.of()
                : Set.copyOf(Sql.read(
                        "select distinct course_id from lms_members where account_id = any (?)",
                        row -> row.getLong(1),
                        (Object) accounts.toArray(Long[]::new)));
    }

    private void look(Linked link, boolean setupsChanged, Set<Long> accounts) {
        Compared last = compared.get(link.courseId());
        boolean timeIsUp = last == null || !clock.instant().isBefore(last.next());
        if (!timeIsUp && !setupsChanged && accounts.isEmpty()) {
            return;
        }
        Setup setup = last == null || setupsChanged ? source.setup(Scope.course(link.slug())) : last.setup();
        List<WantedScores.Bound> columns =
                last == null || setupsChanged ? WantedScores.columnsOf(link.courseId()) : last.columns();
        Instant next;
        if (last == null
                || timeIsUp
                || !setup.whole().equals(last.setup().whole())
                || !columns.equals(last.columns())) {
            next = scores.compare(setup, columns, null);
        } else {
            next = ObjectUtils.min(last.next(), scores.compare(setup, columns, accounts));
        }
        compared.put(link.courseId(), new Compared(setup, columns, next));
    }

    private void queue(Job job, List<String> keys) {
        keys.forEach(key -> jobs.add(job, key));
        if (!keys.isEmpty()) {
            jobs.wake(job);
        }
    }
}
