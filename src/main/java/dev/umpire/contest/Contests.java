package dev.umpire.contest;

import dev.umpire.account.Authentication;
import dev.umpire.account.Caller;
import dev.umpire.course.Course;
import dev.umpire.course.Courses;
import dev.umpire.course.GradeLog;
import dev.umpire.course.Member;
import dev.umpire.course.Seat;
import dev.umpire.platform.Queries;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.http.Page;
import dev.umpire.platform.http.Paging;
import jakarta.enterprise.event.Event;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import jakarta.transaction.Transactional.TxType;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finds contests, and checks the caller's seat for everything that reads or changes one. */
@Singleton
public final class Contests {
    private final GradeLog log;
    private final InstantSource clock;
    private final Event<ContestChanged> changes;

    Contests(GradeLog log, InstantSource clock, Event<ContestChanged> changes) {
        this.log = log;
        this.clock = clock;
        this.changes = changes;
    }

    public ContestView get(Optional<Caller> caller, String slug) {
        return Transactions.call(() -> ContestView.of(known(caller, slug), caller, clock.instant()));
    }

    /** Lists the contests outside courses and in the caller's courses, oldest first. An admin gets all. */
    public Page<ContestView> list(Optional<Caller> caller, @Nullable String course, Paging paging) {
        return Transactions.call(() -> {
            long only = course == null || course.isEmpty()
                    ? 0
                    : Course.named(course)
                            .filter(found -> caller.filter(someone -> Member.seatOf(found.id, someone) != Seat.OUTSIDER)
                                    .isPresent())
                            .orElseThrow(() -> Course.absent(course))
                            .id;
            List<Contest> rows = Contest.<Contest>find(
                            "id > ?1 and (?2 = true or courseId is null or courseId in ?3) and (?4 = 0L or courseId = ?4) order by id",
                            paging.cursorOr(0),
                            caller.filter(Caller::isAdmin).isPresent(),
                            caller.map(someone -> Courses.idsWith(someone, seat -> seat != Seat.OUTSIDER))
                                    .orElse(List.of()),
                            only)
                    .range(0, paging.size())
                    .list();
            return Page.of(rows, paging.size(), contest -> contest.id)
                    .map(contest -> ContestView.of(contest, caller, clock.instant()));
        });
    }

    /** Lists, in no order, the contests in which the caller is a student and that have not closed for them. */
    public List<ContestView> ahead(Caller caller) {
        Instant now = clock.instant();
        // A deadline given to the minute lasts until the end of that minute.
        Instant aMinuteAgo = now.minusSeconds(60);
        String query = """
                from Contest c where (c.courseId is null or c.courseId in ?1)
                and (coalesce(c.lateUntil, c.endsAt) > ?2 or exists (from Extension e where e.contestId = c.id and e.accountId = ?3))""";
        return Transactions.call(() -> Contest.<Contest>list(
                        query, Courses.idsWith(caller, seat -> seat == Seat.STUDENT), aMinuteAgo, caller.accountId())
                .stream()
                .map(contest -> ContestView.of(contest, Optional.of(caller), now))
                .filter(view -> view.yours() != null && !now.isAfter(view.openUntil()))
                .toList());
    }

    public Page<GradeLog.LogEntry> log(Caller caller, String slug, @Nullable String student, Paging paging) {
        return read(
                caller,
                slug,
                Seat.ASSISTANT,
                "read a contest's log",
                contest -> log.list(contest.logSubject(), student, paging));
    }

    /** The contests of which the caller is staff other than as an admin. */
    @Transactional(TxType.MANDATORY)
    public static List<Long> staffedBy(Caller caller) {
        String query = "select id from Contest where courseId in ?1 or (courseId is null and creatorId = ?2)";
        long creator = caller.isInstructor() ? caller.accountId() : 0;
        return Queries.hql(Long.class, query, Courses.idsWith(caller, Seat::isStaff), creator)
                .list();
    }

    @Transactional(TxType.MANDATORY)
    public static Contest known(Optional<Caller> caller, String slug) {
        Contest contest = Contest.named(slug).orElseThrow(() -> Contest.absent(slug));
        if (contest.isKnownTo(caller.map(contest::seatOf).orElse(Seat.OUTSIDER))) {
            return contest;
        }
        throw caller.isEmpty() ? Authentication.tokenNeeded() : Contest.absent(slug);
    }

    /** Does {@code work} in a transaction. An outsider is not told that the contest exists. */
    public <T> T read(Caller caller, String slug, Seat needed, String action, Function<Contest, T> work) {
        return Transactions.call(() -> {
            Contest contest = Contest.named(slug)
                    .filter(found -> found.seatOf(caller) != Seat.OUTSIDER)
                    .orElseThrow(() -> Contest.absent(slug));
            contest.seatOf(caller).require(needed, action);
            return work.apply(contest);
        });
    }

    /** Does {@code work} in a transaction that has locked the contest. */
    <T> T change(Caller caller, String slug, Seat needed, String action, Function<Contest, T> work) {
        return changeOrMake(slug, found -> {
            Contest contest = found.orElseThrow(() -> Contest.absent(slug));
            contest.seatOf(caller).require(needed, action);
            return work.apply(contest);
        });
    }

    /** Does {@code work} in a transaction that has locked the slug. The work must check the caller's permission. */
    <T> T changeOrMake(String slug, Function<Optional<Contest>, T> work) {
        T result = Transactions.call(() -> {
            Optional<Contest> locked = Contest.lock(slug);
            locked.ifPresent(contest -> contest.version++);
            return work.apply(locked);
        });
        changes.fire(new ContestChanged(slug));
        return result;
    }
}
