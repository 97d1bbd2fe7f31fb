package dev.umpire.campus.launch;

import static java.util.Objects.requireNonNull;

import dev.umpire.account.identity.Vouched;
import dev.umpire.campus.grade.Columns;
import dev.umpire.campus.link.CourseLink;
import dev.umpire.campus.platform.Lti;
import dev.umpire.campus.platform.Platform;
import dev.umpire.campus.roster.Enrolments;
import dev.umpire.campus.roster.LmsPerson;
import dev.umpire.course.CourseChanged;
import dev.umpire.course.Seat;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Sql;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import jakarta.transaction.Transactional.TxType;
import java.sql.ResultSet;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/** Gives the person of a launch their account and seat, and keeps what the launch tells of the LMS's services. */
@Singleton
final class Arrivals {
    /**
     * Where a person has arrived.
     *
     * @param courseId null while the LMS's course is not linked
     * @param contestId null unless the link names a contest of the course
     * @param changed the event to fire after the commit; null if no seat has changed
     */
    record Arrival(
            long accountId,
            @Nullable Long courseId,
            @Nullable Long contestId,
            @Nullable CourseChanged changed) {}

    /** What a link knows of its LMS. See {@link CourseLink}. */
    private record Known(
            String deploymentId,
            @Nullable String membersUrl,
            @Nullable String lineItemsUrl,
            boolean makesLineItems,
            @Nullable String sectionsLink) {}

    private record Linked(
            long courseId,
            String slug,
            Known known,
            @Nullable Long contestId,
            boolean hasColumn) {}

    /** A link that an admin has made fits the first deployment that comes. */
    private static final String LINKED = """
            select l.*, c.slug, k.id as contest,
                   exists (select from lms_columns where (course_id, contest_id, url) = (c.id, k.id, ?)) as has_column
            from lms_links l join courses c on c.id = l.course_id left join contests k on k.course_id = c.id and k.slug = ?
            where platform_id = ? and context_id = ? and deployment_id in (?, '') order by deployment_id desc limit 1""";

    private final Enrolments enrolments;
    private final Columns columns;

    Arrivals(Enrolments enrolments, Columns columns) {
        this.enrolments = enrolments;
        this.columns = columns;
    }

    @Transactional(TxType.MANDATORY)
    Arrival arrive(Platform platform, LaunchMessage message) {
        LmsPerson person = message.person();
        requireSeat(message, person.seat());
        String column = message.grades() == null ? null : url(message.grades().lineitem(), null);
        Linked linked = Sql.list(
                        LINKED,
                        Arrivals::read,
                        column,
                        message.contest(),
                        platform.id(),
                        message.contextId(),
                        message.deployment())
                .stream()
                .findFirst()
                .orElse(null);
        if (linked == null) {
            if (!person.seat().isInstructor()) {
                throw Refusal.wrongState(
                        "This course is not set up in Umpire yet. One of its instructors must open Umpire from the LMS first.");
            }
            return new Arrival(enrolments.accountOf(platform, person).id, null, null, null);
        }
        Enrolments.Enrolled enrolled = enrolments.enrol(platform, linked.courseId(), person, true);
        learnServices(linked, message, person);
        Long contestId = message.wantsChoice() ? null : linked.contestId();
        if (contestId != null && message.grades() != null && !linked.hasColumn()) {
            if (column == null) {
                columns.ensure(CourseLink.of(linked.courseId()).orElseThrow(), contestId);
            } else {
                Columns.bind(linked.courseId(), contestId, column);
            }
        }
        return new Arrival(
                requireNonNull(enrolled.own()).id,
                linked.courseId(),
                contestId,
                enrolled.seatChanged() ? new CourseChanged(linked.slug()) : null);
    }

    private static Linked read(ResultSet row) throws SQLException {
        return new Linked(
                row.getLong("course_id"),
                row.getString("slug"),
                new Known(
                        row.getString("deployment_id"),
                        row.getString("members_url"),
                        row.getString("line_items_url"),
                        row.getBoolean("makes_line_items"),
                        row.getString("sections_link")),
                row.getObject("contest", Long.class),
                row.getBoolean("has_column"));
    }

    private static void requireSeat(LaunchMessage message, Seat seat) {
        if (LmsPerson.isTestUser(message.allRoles())) {
            throw Refusal.forbidden(
                    "The LMS's test student is not enrolled in Umpire, so that grades and leaderboards hold only real students."
                            + " Leave the student view: staff can open and solve every assignment themselves.");
        }
        if (seat == Seat.OUTSIDER) {
            throw Refusal.forbidden(
                    "The LMS does not list you as a student, an assistant or an instructor of this course.");
        }
        if (message.wantsChoice() && !seat.isStaff()) {
            throw Refusal.forbidden("Only a course's staff may choose its assignments.");
        }
    }

    private static void learnServices(Linked linked, LaunchMessage message, LmsPerson person) {
        Known old = linked.known();
        LaunchMessage.Grades grades = message.grades();
        // A link to an assignment is one that Canvas can list the people of.
        boolean givesSections = person.sections() != null && linked.contestId() != null;
        Known now = new Known(
                message.deployment(),
                url(message.members() == null ? null : message.members().url(), old.membersUrl()),
                url(grades == null ? null : grades.lineitems(), old.lineItemsUrl()),
                grades == null
                        ? old.makesLineItems()
                        : grades.scope() != null && grades.scope().contains(Lti.LINE_ITEM_SCOPE),
                old.sectionsLink() == null && givesSections && message.link() != null
                        ? Vouched.line(message.link().id())
                        : old.sectionsLink());
        if (!now.equals(old)) {
            Sql.execute(
                    "update lms_links set deployment_id = ?, members_url = ?, line_items_url = ?, makes_line_items = ?,"
                            + " sections_link = ? where course_id = ?",
                    now.deploymentId(),
                    now.membersUrl(),
                    now.lineItemsUrl(),
                    now.makesLineItems(),
                    now.sectionsLink(),
                    linked.courseId());
        }
    }

    /** An address that is not the platform's is kept too. It is never called, and the staff's page says so. */
    private static @Nullable String url(@Nullable String given, @Nullable String otherwise) {
        return given != null && given.matches("[!-~]{1,2000}") ? given : otherwise;
    }
}
