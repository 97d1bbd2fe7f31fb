package dev.umpire.contest;

import dev.umpire.account.Caller;
import dev.umpire.account.ExamScope;
import dev.umpire.course.Course;
import dev.umpire.course.Courses;
import dev.umpire.course.GradeLog;
import dev.umpire.course.Member;
import dev.umpire.course.Seat;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Sql;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.http.Page;
import dev.umpire.platform.http.Paging;
import jakarta.enterprise.event.Event;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import jakarta.transaction.Transactional.TxType;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finds contests, and checks the caller's seat for everything that reads or changes one. */
@Singleton
public final class Contests {
    private final GradeLog log;
    private final ContestSeats seats;
    private final ContestWork stored;
    private final InstantSource clock;
    private final Event<ContestChanged> changes;

    Contests(GradeLog log, ContestSeats seats, ContestWork stored, InstantSource clock, Event<ContestChanged> changes) {
        this.log = log;
        this.seats = seats;
        this.stored = stored;
        this.clock = clock;
        this.changes = changes;
    }

    public ContestView get(Optional<Caller> caller, String slug) {
        return ContestView.of(seats.named(caller, slug, false), clock.instant());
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
            Optional<ExamScope> exam = caller.map(Caller::exam);
            List<Contest> rows = Contest.<Contest>find(
                            "id > ?1 and (?2 = true or courseId is null or courseId in ?3) and (?4 = 0L or courseId = ?4)"
                                    + " and (?5 = true or id in ?6) order by id",
                            paging.cursorOr(0),
                            caller.filter(Caller::isAdmin).isPresent(),
                            caller.map(someone -> Courses.idsWith(someone, seat -> seat != Seat.OUTSIDER))
                                    .orElse(List.of()),
                            only,
                            exam.isEmpty(),
                            exam.map(ExamScope::contestIds).orElse(Set.of()))
                    .range(0, paging.size())
                    .list();
            Page<Contest> page = Page.of(rows, paging.size(), contest -> contest.id);
            return new Page<>(views(caller, page.items()), page.next());
        });
    }

    /** Lists, in no order, the contests in which the caller is a student and that have not closed for them. */
    public List<ContestView> ahead(Caller caller) {
        Instant now = clock.instant();
        // A deadline given to the minute lasts until the end of that minute, and a grace period for a day at most.
        Instant aDayAgo = now.minus(Duration.ofDays(1)).minusSeconds(60);
        String query = """
                from Contest c where (c.courseId is null or c.courseId in ?1)
                and (coalesce(c.lateUntil, c.endsAt) > ?2 or exists (from Extension e where e.contestId = c.id and e.accountId = ?3)
                     or c.sections is not null or c.supervision.exam or c.supervision.durationMinutes is not null
                     or c.supervision.accessCode is not null)""";
        List<Contest> candidates = Transactions.call(() -> Contest.list(
                query, Courses.idsWith(caller, seat -> seat == Seat.STUDENT), aDayAgo, caller.accountId()));
        return views(
                        Optional.of(caller),
                        candidates.stream()
                                .filter(contest -> caller.mayEnter(contest.id))
                                .toList())
                .stream()
                .filter(view -> view.yours() != null && !view.yours().hasEnded(now))
                .toList();
    }

    private List<ContestView> views(Optional<Caller> caller, List<Contest> contests) {
        Object ids = contests.stream().map(contest -> contest.id).toArray(Long[]::new);
        Instant now = clock.instant();
        return seats.where(caller, false, "k.id = any (?) order by k.id", ids).stream()
                .map(claim -> ContestView.of(claim, now))
                .toList();
    }

    public Page<GradeLog.LogEntry> log(Caller caller, String slug, @Nullable String student, Paging paging) {
        return read(
                caller,
                slug,
                Seat.ASSISTANT,
                "read a contest's log",
                contest -> log.list(contest.logSubject(), student, paging));
    }

    /** Counts the submissions whose results wait for a release. */
    public long countWithheld(Caller caller, String slug) {
        return read(
                caller, slug, Seat.ASSISTANT, "count withheld results", contest -> stored.countWithheld(contest.id));
    }

    /** Says why a student may not read their work in the contest here and now. */
    public Optional<Refusal> obstacleToOwnWork(Caller student, String slug) {
        return seats.named(Optional.of(student), slug, false)
                .participation()
                .obstacleToOwnWork(student, clock.instant());
    }

    /** The contests of which the caller is staff other than as an admin. */
    @Transactional(TxType.MANDATORY)
    public static List<Long> staffedBy(Caller caller) {
        String query = "select id from contests where course_id = any (?) or (course_id is null and creator_id = ?)";
        long creator = caller.isInstructor() ? caller.accountId() : 0;
        return Sql.list(
                query,
                row -> row.getLong(1),
                Courses.idsWith(caller, Seat::isStaff).toArray(Long[]::new),
                creator);
    }

    @Transactional(TxType.MANDATORY)
    public static Contest known(Optional<Caller> caller, String slug) {
        Contest contest = Contest.named(slug).orElseThrow(() -> Contest.absent(slug));
        contest.requireKnown(caller, caller.map(contest::seatOf).orElse(Seat.OUTSIDER));
        return contest;
    }

    /** Does {@code work} in a transaction. An outsider is not told that the contest exists. */
    public <T> T read(Caller caller, String slug, Seat needed, String action, Function<Contest, T> work) {
        return Transactions.call(() -> {
            Contest contest = Contest.named(slug)
                    .filter(found -> found.seatOf(caller) != Seat.OUTSIDER)
                    .orElseThrow(() -> Contest.absent(slug));
            caller.requireEntry(contest.id);
            contest.seatOf(caller).require(needed, action);
            return work.apply(contest);
        });
    }

    /** Does {@code work} in a transaction that has locked the contest. */
    public <T> T change(Caller caller, String slug, Seat needed, String action, Function<Contest, T> work) {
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
