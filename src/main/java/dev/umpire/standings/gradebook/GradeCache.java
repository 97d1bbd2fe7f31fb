package dev.umpire.standings.gradebook;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.umpire.grading.submission.StoredResults;
import dev.umpire.scoring.Grader;
import dev.umpire.scoring.Grader.Grades;
import dev.umpire.scoring.Result;
import dev.umpire.scoring.Round;
import dev.umpire.scoring.Rules;
import dev.umpire.standings.board.Person;
import dev.umpire.standings.board.Scope;
import dev.umpire.standings.board.Setup;
import dev.umpire.standings.sync.ChangeFeed;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Caches the grades of whole courses. Every call asks the database what has changed, so no grade is ever stale. */
@Singleton
final class GradeCache {
    /** One course's cache. Concurrent requests wait for each other, so the work is done once. */
    private final class OfCourse {

        /** The results that earn points, by student. They outlast a change of the rules. */
        private final Map<Long, List<Result>> earning = new HashMap<>();

        private final Map<Long, Grades> graded = new HashMap<>();
        private final Lock turn = new ReentrantLock(true);
        private @Nullable ChangeFeed feed;
        private @Nullable Rules rules;

        /** Of these contests all results are kept, since a wrong answer must look withheld as a right one does. */
        private List<Long> withholding = List.of();

        synchronized Map<Long, Grades> grades(Setup setup, List<Person> wanted) {
            forgetWhatHasChanged(setup);
            List<Person> stale =
                    wanted.stream().filter(person -> !isCurrent(person)).toList();
            if (stale.size() <= FEW_STUDENTS) {
                compute(setup, stale);
            } else {
                computing.acquireUninterruptibly();
                try {
                    compute(setup, stale);
                } finally {
                    computing.release();
                }
            }
            return wanted.stream()
                    .collect(Collectors.toMap(Person::id, person -> requireNonNull(graded.get(person.id()))));
        }

        private void forgetWhatHasChanged(Setup setup) {
            Rules present = setup.live();
            List<Long> withheldBefore = withholding;
            withholding = setup.whole().rounds().stream()
                    .filter(round -> round.withheldAfter() != null)
                    .map(Round::contest)
                    .toList();
            if (feed == null || rules == null) {
                feed = new ChangeFeed(results);
            } else {
                feed.advance(() -> true)
                        .ifPresentOrElse(
                                news -> earning.keySet()
                                        .removeAll(news.results().keySet()),
                                earning::clear);
                List<Long> added = new ArrayList<>(present.neededContests());
                added.removeAll(rules.neededContests());
                withholding.stream()
                        .filter(contest -> !withheldBefore.contains(contest))
                        .forEach(added::add);
                if (!added.isEmpty()) {
                    earning.keySet()
                            .removeAll(results.read(StoredResults.Filter.inContests(added))
                                    .keySet());
                }
            }
            graded.keySet().retainAll(earning.keySet());
            if (rules == null || !present.gradesLike(rules)) {
                rules = present;
            }
        }

        /** Returns the student's grades under any rules, unless their sheet has changed since. */
        private @Nullable Grades known(Person person) {
            Grades known = graded.get(person.id());
            return known != null
                            && known.sheet().terms().equals(person.terms())
                            && known.sheet().adjustments().equals(person.adjustments())
                    ? known
                    : null;
        }

        @SuppressWarnings("ReferenceEquality") // The rules are replaced only when they grade differently.
        private boolean isCurrent(Person person) {
            Grades known = known(person);
            return known != null && known.rules() == rules;
        }

        private void compute(Setup setup, List<Person> students) {
            List<Long> unread = students.stream()
                    .map(Person::id)
                    .filter(id -> !earning.containsKey(id))
                    .toList();
            if (!unread.isEmpty()) {
                // For many students, one pass over the course is faster than an index.
                StoredResults.Filter filter = setup.results().earning(withholding);
                Map<Long, List<Result>> read =
                        results.read(earning.isEmpty() && unread.size() > FEW_STUDENTS ? filter : filter.of(unread));
                unread.forEach(id -> earning.put(id, Result.merge(List.of(), read.getOrDefault(id, List.of()))));
            }
            Grader grader = new Grader(requireNonNull(rules));
            for (Person person : students) {
                Grades known = known(person);
                graded.put(
                        person.id(),
                        known == null
                                ? grader.grade(person.sheet(requireNonNull(earning.get(person.id()))))
                                : grader.regrade(known));
            }
        }
    }

    private static final int MOST_COURSES = 20;

    /** Up to this many students skip the semaphore, so a page or a small course never waits for a large course. */
    private static final int FEW_STUDENTS = 500;

    /** After a longer pause, reading the whole server's changes may cost more than computing the grades again. */
    private static final Duration KEPT_UNUSED = Duration.ofMinutes(15);

    private final Cache<Scope, OfCourse> courses = Caffeine.newBuilder()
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
     * Returns each participant's grades. It may block, so the caller must not
     * hold a transaction.
     */
    Map<Long, Grades> grades(Setup course, List<Person> students) {
        return courses.get(course.scope(), scope -> new OfCourse()).grades(course, students);
    }

    /** Runs one course's downloads one at a time, since each holds all the students in memory and takes a core. */
    Download inTurn(String course, Supplier<Download> download) {
        Lock turn = courses.get(Scope.course(course), scope -> new OfCourse()).turn;
        turn.lock();
        try {
            return download.get();
        } finally {
            turn.unlock();
        }
    }
}
