package dev.umpire.course;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.account.Account;
import dev.umpire.account.Caller;
import dev.umpire.account.LaunchScope;
import dev.umpire.platform.Fields;
import dev.umpire.platform.Instants;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Saved;
import dev.umpire.platform.Slugs;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.http.Page;
import dev.umpire.platform.http.Paging;
import dev.umpire.scoring.Weights;
import jakarta.enterprise.event.Event;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import jakarta.transaction.Transactional.TxType;
import java.math.BigDecimal;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Creates and finds courses. Other code goes through {@link #read} and {@link #change}, which check the caller's seat.
 */
@Singleton
public final class Courses {
    /** A course's settings. Without a {@code timeZone}, a new course gets UTC. An existing one keeps what is left out. */
    public record CourseRequest(
            @Nullable String title,
            @Nullable String timeZone,
            @Nullable Integer slipDays,
            @Nullable List<@Nullable CategoryRequest> categories,
            @Nullable String reason) {}

    /** A group of assignments. Without a weight, they count as they would outside it. */
    public record CategoryRequest(
            @Nullable String name,
            @Nullable BigDecimal weight,
            @Nullable Integer dropLowest) {}

    private final GradeLog log;
    private final Event<TimeZoneChanging> zoneChanges;
    private final Event<PolicyChanging> policyChanges;
    private final Event<CourseChanged> changes;

    Courses(
            GradeLog log,
            Event<TimeZoneChanging> zoneChanges,
            Event<PolicyChanging> policyChanges,
            Event<CourseChanged> changes) {
        this.policyChanges = policyChanges;
        this.log = log;
        this.zoneChanges = zoneChanges;
        this.changes = changes;
    }

    public static String title(@Nullable String title) {
        return Fields.line("title", Fields.required("title", title), 200);
    }

    /** Refuses a caller who has neither the instructor role nor an instructor's seat from an LMS. */
    public static void requireTeaching(Caller caller, String action) {
        if (!caller.isInstructor()
                && Transactions.call(() -> idsWith(caller, Seat::isInstructor)).isEmpty()) {
            caller.requireInstructor(action);
        }
    }

    public Saved<CourseView> put(Caller caller, String slug, CourseRequest request) {
        requireTeaching(caller, "make or change a course");
        String title = title(request.title());
        ZoneId zone = Instants.in(request.timeZone()).zone();
        Optional<Course> made = Transactions.call(() -> {
            if (Course.named(slug).isEmpty()) {
                caller.requireInstructor("make a course");
            }
            Optional<Course> created = create(caller, slug, title, requireNonNullElse(zone, ZoneId.of("UTC")));
            created.ifPresent(course -> CoursePolicy.apply(request, course));
            return created;
        });
        if (made.isPresent()) {
            return new Saved<>(CourseView.of(made.get(), Seat.INSTRUCTOR), true);
        }
        return change(caller, slug, Seat.INSTRUCTOR, "change this course. To make one, choose another slug", course -> {
            ZoneId oldZone = course.zone();
            List<String> edits = apply(request, course, false);
            if (!edits.isEmpty()) {
                log.add(course.logSubject(), caller, "course", String.join("; ", edits), request.reason());
            }
            if (!course.zone().equals(oldZone)) {
                zoneChanges.fire(new TimeZoneChanging(course.id));
            }
            return new Saved<>(CourseView.of(course, Seat.INSTRUCTOR), false);
        });
    }

    /** Calls {@code look} on the course as the request would leave it. Nothing is stored. */
    public <T> T preview(Caller caller, String slug, CourseRequest request, Function<Course, T> look) {
        return Transactions.unflushed(() -> read(caller, slug, Seat.INSTRUCTOR, "change a course", course -> {
            apply(request, course, true);
            return look.apply(course);
        }));
    }

    /** Changes the entity, and words the changes that bear on grades for the log. */
    private List<String> apply(CourseRequest request, Course course, boolean preview) {
        Map<String, String> before = settings(course);
        course.title = title(request.title());
        course.timeZone = requireNonNullElse(Instants.in(request.timeZone()).zone(), course.zone())
                .getId();
        CoursePolicy.apply(request, course);
        policyChanges.fire(new PolicyChanging(
                course.id,
                course.categories().stream().map(Weights.Category::name).toList(),
                preview));
        return settings(course).entrySet().stream()
                .filter(after -> !after.getValue().equals(before.get(after.getKey())))
                .map(after -> after.getKey() + ": " + before.get(after.getKey()) + " -> " + after.getValue())
                .toList();
    }

    private static Map<String, String> settings(Course course) {
        return new TreeMap<>(Map.of(
                "time_zone", course.timeZone,
                "slip_days", Integer.toString(course.slipDays),
                "categories", CoursePolicy.describe(course.categories())));
    }

    /** Creates a course, or refuses with 409 if the slug is taken. */
    public CourseView add(Caller caller, String slug, String title, ZoneId zone) {
        caller.requireInstructor("make a course");
        return CourseView.of(
                Transactions.call(() -> create(caller, slug, title(title), zone))
                        .orElseThrow(() -> Course.taken(slug)),
                Seat.INSTRUCTOR);
    }

    /** Creates a course with the caller as its instructor, whatever their role. Returns empty if the slug is taken. */
    @Transactional(TxType.MANDATORY)
    public Optional<Course> create(Caller caller, String slug, String title, ZoneId zone) {
        if (!Course.insert(Slugs.require(slug), title, zone)) {
            return Optional.empty();
        }
        Course course = Course.named(slug).orElseThrow();
        Member founder = Member.ensure(course.id, Account.findById(caller.accountId()));
        founder.seat = Seat.INSTRUCTOR;
        LaunchScope launch = caller.launch();
        founder.platformId = launch == null ? null : launch.platformId();
        return Optional.of(course);
    }

    /** Makes the instructors of one course instructors of another. */
    @Transactional(TxType.MANDATORY)
    public void copyInstructors(Course from, Course to) {
        for (Member.Named named : Member.in(from.id, Seat.INSTRUCTOR)) {
            Member copy = Member.ensure(to.id, named.account());
            copy.seat = Seat.INSTRUCTOR;
            copy.platformId = named.member().platformId;
        }
    }

    public CourseView get(Caller caller, String slug) {
        return read(caller, slug, Seat.STUDENT, "", course -> CourseView.of(course, Member.seatOf(course.id, caller)));
    }

    /** Lists the caller's courses, oldest first. An admin gets all courses. */
    public Page<CourseView> list(Caller caller, Paging paging) {
        return Transactions.call(() -> {
            List<Course> rows = Course.<Course>find(
                            "from Course c where c.id > ?1 and (?2 = true or c.id in ?3) order by c.id",
                            paging.cursorOr(0),
                            caller.isAdmin(),
                            idsWith(caller, seat -> seat != Seat.OUTSIDER))
                    .range(0, paging.size())
                    .list();
            return Page.of(rows, paging.size(), course -> course.id)
                    .map(course -> CourseView.of(course, Member.seatOf(course.id, caller)));
        });
    }

    /** Returns the ids of the courses in which the caller has a {@code wanted} seat. */
    @Transactional(TxType.MANDATORY)
    public static List<Long> idsWith(Caller caller, Predicate<Seat> wanted) {
        return Member.<Member>list("accountId = ?1 and seat <> ?2", caller.accountId(), Seat.OUTSIDER).stream()
                .filter(member -> wanted.test(member.storedSeat().heldBy(caller)))
                .map(member -> member.courseId)
                .toList();
    }

    /** Counts the students in each section. The map ignores the case of a name. */
    public Map<String, Long> sections(Caller caller, String slug) {
        return read(caller, slug, Seat.ASSISTANT, "list a course's sections", course -> {
            Map<String, Long> counts = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
            EnrolledStudent.in(course.id)
                    .forEach(student ->
                            Sections.in(student.section()).forEach(name -> counts.merge(name, 1L, Long::sum)));
            return counts;
        });
    }

    public Page<GradeLog.LogEntry> log(Caller caller, String slug, @Nullable String student, Paging paging) {
        return read(
                caller,
                slug,
                Seat.ASSISTANT,
                "read a course's log",
                course -> log.list(course.logSubject(), student, paging));
    }

    /** Does {@code work} in a transaction. An outsider is not told that the course exists. */
    public <T> T read(Caller caller, String slug, Seat needed, String action, Function<Course, T> work) {
        return Transactions.call(() -> {
            Course course = Course.named(slug).orElseThrow(() -> Course.absent(slug));
            Seat seat = seatIn(course, caller);
            if (seat == Seat.OUTSIDER) {
                throw Course.absent(slug);
            }
            seat.require(needed, action);
            return work.apply(course);
        });
    }

    /** Does {@code work} in a transaction that has locked the course. */
    public <T> T change(Caller caller, String slug, Seat needed, String action, Function<Course, T> work) {
        T result = Transactions.call(() -> {
            Course course = Course.lock(slug).orElseThrow(() -> Course.absent(slug));
            seatIn(course, caller).require(needed, action);
            return work.apply(course);
        });
        changes.fire(new CourseChanged(slug));
        return result;
    }

    /** Tells staff who came by a launch from another course how to get into this one. */
    private static Seat seatIn(Course course, Caller caller) {
        StoredSeat stored = Member.storedSeat(course.id, caller.accountId());
        LaunchScope launch = caller.launch();
        if (launch != null && !stored.isWithin(launch)) {
            throw Refusal.notFound("You came from another course of your LMS. Open " + Refusal.quote(course.slug)
                    + " from its own course there, or sign in to Umpire itself.");
        }
        return stored.heldBy(caller);
    }
}
