package dev.umpire.standings.gradebook;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.umpire.grading.submission.StoredResults;
import dev.umpire.scoring.Result;
import dev.umpire.scoring.Rules;
import dev.umpire.scoring.Sheet;
import dev.umpire.scoring.Weights;
import dev.umpire.standings.board.Person;
import dev.umpire.standings.board.Setup;
import dev.umpire.standings.sync.ChangeFeed;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Caches the grades of whole courses. Every call asks the database what has changed, so no grade is ever stale. */
@Singleton
final class GradeCache {
    /** A student's grades, with the times and adjustments ({@code terms}) that they were computed from. */
    private record Entry(Sheet terms, List<Weights.Entry> grades) {}

    /** One course's cache. Concurrent requests wait for each other, so the work is done once. */
    private final class OfCourse {
        private final Map<Long, Entry> students = new HashMap<>();
        private final Lock turn = new ReentrantLock(true);
        private @Nullable ChangeFeed feed;
        private @Nullable Rules rules;

        synchronized Map<Long, List<Weights.Entry>> grades(Setup setup, List<Person> wanted) {
            if (feed == null || !setup.live().equals(rules)) {
                students.clear();
                feed = new ChangeFeed(results);
                rules = setup.live();
            } else {
                feed.advance(() -> true)
                        .ifPresentOrElse(news -> news.results().keySet().forEach(students::remove), students::clear);
            }
            Map<Long, List<Weights.Entry>> grades = new HashMap<>();
            for (Person person : wanted) {
                Entry known = students.get(person.id());
                if (known != null && known.terms().equals(person.sheet(List.of()))) {
                    grades.put(person.id(), known.grades());
                }
            }
            compute(
                            setup,
                            wanted.stream()
                                    .filter(person -> !grades.containsKey(person.id()))
                                    .toList())
                    .forEach((id, entry) -> {
                        students.put(id, entry);
                        grades.put(id, entry.grades());
                    });
            return grades;
        }
    }

    private static final int MOST_COURSES = 20;

    /** Up to this many students skip the semaphore, so a page or a small course never waits for a large course. */
    private static final int FEW_STUDENTS = 500;

    /** After a longer pause, reading the whole server's changes may cost more than computing the grades again. */
    private static final Duration KEPT_UNUSED = Duration.ofMinutes(15);

    private final Cache<String, OfCourse> courses = Caffeine.newBuilder()
            .maximumSize(MOST_COURSES)
            .expireAfterAccess(KEPT_UNUSED)
            .build();

    /** Leaves half the cores to other requests, and bounds the results that are in memory. */
    private final Semaphore computing =
            new Semaphore(Math.max(1, Runtime.getRuntime().availableProcessors() / 2), true);

    private final StoredResults results;

    GradeCache(StoredResults results) {
        this.results = results;
    }

    /**
     * Returns each participant's grades, in the order of the course's contests. It may block, so the caller must not
     * hold a transaction.
     */
    Map<Long, List<Weights.Entry>> grades(Setup course, List<Person> students) {
        return courses.get(course.scope().slug(), slug -> new OfCourse()).grades(course, students);
    }

    /** Runs one course's downloads one at a time, since each holds all the students in memory and takes a core. */
    Download inTurn(String course, Supplier<Download> download) {
        Lock turn = courses.get(course, slug -> new OfCourse()).turn;
        turn.lock();
        try {
            return download.get();
        } finally {
            turn.unlock();
        }
    }

    private Map<Long, Entry> compute(Setup setup, List<Person> students) {
        if (students.isEmpty()) {
            return Map.of();
        }
        if (students.size() <= FEW_STUDENTS) {
            return readAndScore(setup, students);
        }
        computing.acquireUninterruptibly();
        try {
            return readAndScore(setup, students);
        } finally {
            computing.release();
        }
    }

    private Map<Long, Entry> readAndScore(Setup setup, List<Person> students) {
        Map<Long, List<Result>> all = results.read(
                setup.results().of(students.stream().map(Person::id).toList()).earning());
        Rules rules = setup.live();
        Map<Long, Entry> entries = new HashMap<>();
        for (Person person : students) {
            entries.put(person.id(), new Entry(person.sheet(List.of()), rules.entries(person.sheetIn(all))));
        }
        return entries;
    }
}
