package dev.umpire.campus.roster;

import dev.umpire.account.Caller;
import dev.umpire.campus.call.CallThreads;
import dev.umpire.campus.link.CourseLink;
import dev.umpire.campus.link.CourseLinks;
import dev.umpire.campus.platform.Platform;
import dev.umpire.campus.platform.ServiceFailure;
import dev.umpire.course.Course;
import dev.umpire.course.CourseChanged;
import dev.umpire.course.Courses;
import dev.umpire.course.GradeLog;
import dev.umpire.course.Member;
import dev.umpire.course.Seat;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Sql;
import dev.umpire.platform.StoredJson;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.jobs.Job;
import jakarta.enterprise.event.Event;
import jakarta.inject.Singleton;
import jakarta.persistence.LockModeType;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Makes a course's members follow its LMS, on request and every night. */
@Singleton
@Job.Queued(name = "lms-roster", urgency = Job.Urgency.STUDENT_LOOKS)
public final class RosterSync implements Job {
    /**
     * What a reading of the roster did.
     *
     * @param people how many the LMS lists
     * @param enrolled how many got a seat, or another one
     * @param dropped the usernames of those who lost their seat
     * @param held those whom it would have dropped, if they were not so many
     * @param notInLms the students who were enrolled here, and whom the LMS does not know
     */
    public record SyncReport(
            int people, int enrolled, List<String> dropped, List<String> held, List<String> notInLms) {}

    /** The last reading that worked, and the failure of any since. Each is null if there is none. */
    public record RosterState(
            @Nullable Instant readAt,
            @Nullable SyncReport report,
            @Nullable String failure) {}

    private record Absent(long accountId, String username, boolean isStudent) {}

    private static final int NIGHTLY_HOUR = 3;
    private static final Duration AFTER_FAILURE = Duration.ofMinutes(30);

    /** More drops than this many, and than a fifth of the students, look like a list that was cut short. */
    private static final int FEW_DROPS = 5;

    /** Those with a seat from the LMS, whom neither its list nor a launch has shown since the reading began. */
    private static final String ABSENT = """
            select m.account_id, u.username, m.seat = 'STUDENT' from members m join accounts u on u.id = m.account_id
            where m.course_id = ? and m.platform_id = ? and m.seat <> 'OUTSIDER' and not u.anonymised
              and m.account_id not in (
                  select account_id from lms_members where course_id = ? and (subject = any (?) or seen_at > ?))
            order by lower(u.username)""";

    private static final String NOT_IN_LMS = """
            select u.username from members m join accounts u on u.id = m.account_id
            where m.course_id = ? and m.seat = 'STUDENT' and not u.anonymised
              and not exists (select from lms_members where course_id = m.course_id and account_id = m.account_id)
            order by lower(u.username)""";

    private final CallThreads threads = new CallThreads("lms-roster", "The LMS");
    private final Courses courses;
    private final RosterReader reader;
    private final Enrolments enrolments;
    private final GradeLog log;
    private final InstantSource clock;
    private final Event<CourseChanged> changes;

    RosterSync(
            Courses courses,
            RosterReader reader,
            Enrolments enrolments,
            GradeLog log,
            InstantSource clock,
            Event<CourseChanged> changes) {
        this.courses = courses;
        this.reader = reader;
        this.enrolments = enrolments;
        this.log = log;
        this.clock = clock;
        this.changes = changes;
    }

    public RosterState state(Caller caller, String slug) {
        CourseLink link = courses.read(caller, slug, Seat.ASSISTANT, CourseLinks.READ, CourseLink::existing);
        return new RosterState(
                link.rosterReadAt,
                link.rosterReport == null ? null : StoredJson.read(link.rosterReport, SyncReport.class),
                link.rosterFailure);
    }

    /** Reads the roster now. With {@code confirmDrops} it drops those who are missing, however many they are. */
    public CompletableFuture<SyncReport> now(Caller caller, String slug, boolean confirmDrops) {
        CourseLink link =
                courses.read(caller, slug, Seat.INSTRUCTOR, "read the roster from the LMS", CourseLink::existing);
        return threads.run(() -> {
            try {
                return sync(link, caller, confirmDrops);
            } catch (ServiceFailure failure) {
                throw new Refusal(502, failure.sentence() + " Nobody was dropped.", null);
            }
        });
    }

    /** Lists the keys of the courses whose roster is due. */
    public List<String> due() {
        return Sql.read(
                "select course_id from lms_links where members_url is not null and roster_due_at <= ?",
                row -> row.getString(1),
                clock.instant());
    }

    @Override
    public Optional<Duration> run(String key) {
        Optional<CourseLink> link = Transactions.call(() -> CourseLink.of(Long.parseLong(key)));
        try {
            if (link.isPresent() && !link.get().rosterDueAt.isAfter(clock.instant())) {
                sync(link.get(), null, false);
            }
        } catch (ServiceFailure shownOnThePage) {
            // The link has the failure, and the time of the next try.
        }
        return Optional.empty();
    }

    private SyncReport sync(CourseLink link, @Nullable Caller actor, boolean confirmDrops) throws ServiceFailure {
        Course course = Transactions.call(() -> Course.findById(link.courseId));
        try {
            SyncReport report = follow(link, actor, confirmDrops);
            Sql.executeAnywhere(
                    "update lms_links set roster_due_at = ?, roster_read_at = ?, roster_report = ?, roster_failure = null where course_id = ?",
                    nextNight(course),
                    clock.instant(),
                    StoredJson.write(report),
                    course.id);
            return report;
        } catch (ServiceFailure failure) {
            Sql.executeAnywhere(
                    "update lms_links set roster_due_at = ?, roster_failure = ? where course_id = ?",
                    failure.kind() == ServiceFailure.Kind.REFUSED
                            ? nextNight(course)
                            : clock.instant().plus(AFTER_FAILURE),
                    failure.sentence(),
                    course.id);
            throw failure;
        } finally {
            changes.fire(new CourseChanged(course.slug));
        }
    }

    private Instant nextNight(Course course) {
        ZonedDateTime now = clock.instant().atZone(course.zone());
        ZonedDateTime night = now.toLocalDate().atTime(NIGHTLY_HOUR, 0).atZone(course.zone());
        return (night.isAfter(now) ? night : night.plusDays(1)).toInstant();
    }

    private SyncReport follow(CourseLink link, @Nullable Caller actor, boolean confirmDrops) throws ServiceFailure {
        String url = link.membersUrl;
        if (url == null) {
            throw new ServiceFailure(
                    ServiceFailure.Kind.REFUSED,
                    "The LMS has not offered its roster. Open Umpire from the LMS's course once, or ask its admin to turn on names and roles for the tool.");
        }
        Platform platform = Platform.withId(link.platformId);
        Instant began = clock.instant();
        Map<String, LmsPerson> people = reader.read(platform, link, url);
        if (!absent(link, people, began).isEmpty()) {
            // When somebody leaves between two pages, the next person slips through. So a drop takes two readings.
            reader.read(platform, link, url).forEach(people::putIfAbsent);
        }
        reader.addSections(platform, link, url, people);
        int enrolled = 0;
        for (LmsPerson person : people.values()) {
            enrolled += Transactions.call(() -> {
                requireLinked(link);
                return enrolments.enrol(platform, link.courseId, person, false).seatChanged() ? 1 : 0;
            });
        }
        int changed = enrolled;
        return Transactions.call(() -> {
            Course course = Course.findById(link.courseId, LockModeType.PESSIMISTIC_WRITE);
            requireLinked(link);
            List<Absent> absent = absent(link, people, began);
            boolean held = isDoubtful(course, people.values(), absent, confirmDrops);
            return new SyncReport(
                    people.size(),
                    changed,
                    held ? List.of() : drop(course, actor, absent),
                    held ? absent.stream().map(Absent::username).toList() : List.of(),
                    Sql.list(NOT_IN_LMS, row -> row.getString(1), course.id));
        });
    }

    private static void requireLinked(CourseLink link) {
        if (CourseLink.count(
                        "courseId = ?1 and platformId = ?2 and contextId = ?3",
                        link.courseId,
                        link.platformId,
                        link.contextId)
                == 0) {
            throw Refusal.wrongState("The course was unlinked while its roster was read.");
        }
    }

    private static List<Absent> absent(CourseLink link, Map<String, LmsPerson> people, Instant began) {
        return Sql.read(
                ABSENT,
                row -> new Absent(row.getLong(1), row.getString(2), row.getBoolean(3)),
                link.courseId,
                link.platformId,
                link.courseId,
                people.keySet().toArray(String[]::new),
                began);
    }

    /** A list without students drops nobody, even if an instructor confirms it. */
    private static boolean isDoubtful(
            Course course, Collection<LmsPerson> listed, List<Absent> absent, boolean confirmed) {
        long leaving = absent.stream().filter(Absent::isStudent).count();
        long students = Member.count("courseId = ?1 and seat = ?2", course.id, Seat.STUDENT);
        return listed.stream().noneMatch(person -> person.seat() == Seat.STUDENT)
                || (!confirmed && leaving > FEW_DROPS && leaving * 5 > students);
    }

    private List<String> drop(Course course, @Nullable Caller actor, List<Absent> absent) {
        List<String> dropped = new ArrayList<>();
        for (Absent person : absent) {
            Member member = Member.find(course.id, person.accountId()).orElseThrow();
            if (!Enrolments.isLastInstructor(member)) {
                log.addFor(
                        List.of(member.accountId),
                        course.logSubject(),
                        actor,
                        person.isStudent() ? "drop" : "staff",
                        "No longer in the LMS's course.",
                        null);
                member.seat = Seat.OUTSIDER;
                dropped.add(person.username());
            }
        }
        return dropped;
    }
}
