package dev.umpire.campus.link;

import dev.umpire.account.Caller;
import dev.umpire.campus.platform.Platform;
import dev.umpire.campus.platform.Platforms;
import dev.umpire.course.Course;
import dev.umpire.course.Courses;
import dev.umpire.course.GradeLog;
import dev.umpire.course.Seat;
import dev.umpire.platform.Fields;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Transactions;
import jakarta.enterprise.event.Event;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import jakarta.transaction.Transactional.TxType;
import java.time.InstantSource;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Links courses to an LMS, and unlinks them. */
@Singleton
public final class CourseLinks {
    public record LinkRequest(
            @Nullable String platform, @Nullable String contextId) {}

    /**
     * A course's link.
     *
     * @param readsRoster whether a launch has given the address of the roster
     */
    public record LinkView(String platform, String contextId, boolean readsRoster, boolean addsColumns) {
        static LinkView of(CourseLink link) {
            return new LinkView(
                    Platform.withId(link.platformId).name(),
                    link.contextId,
                    link.membersUrl != null,
                    link.addsColumns());
        }
    }

    public static final String READ = "see a course's link to its LMS";
    public static final String CHANGE = "change a course's link to its LMS";

    private final Courses courses;
    private final GradeLog log;
    private final InstantSource clock;
    private final Event<CourseLinked> linked;

    CourseLinks(Courses courses, GradeLog log, InstantSource clock, Event<CourseLinked> linked) {
        this.courses = courses;
        this.log = log;
        this.clock = clock;
        this.linked = linked;
    }

    public Optional<LinkView> find(Caller caller, String slug) {
        return courses.read(
                caller,
                slug,
                Seat.ASSISTANT,
                READ,
                course -> CourseLink.of(course.id).map(LinkView::of));
    }

    public LinkView get(Caller caller, String slug) {
        return courses.read(caller, slug, Seat.ASSISTANT, READ, course -> LinkView.of(CourseLink.existing(course)));
    }

    /** Links a course by the LMS's id of its own, in place of any other link. That gives its people seats, so it is for admins. */
    public LinkView put(Caller caller, String slug, LinkRequest request) {
        caller.requireAdmin("link a course by its id. An instructor links it by opening Umpire from the LMS");
        String name = Fields.required("platform", request.platform());
        String contextId = Platforms.id("context_id", request.contextId());
        return courses.change(
                caller,
                slug,
                Seat.INSTRUCTOR,
                CHANGE,
                course -> LinkView.of(link(caller, course, Platform.existing(name), "", contextId)));
    }

    /**
     * Links a course that the transaction has locked, in place of any other link.
     *
     * @param deploymentId empty if it is not known yet
     */
    @Transactional(TxType.MANDATORY)
    public CourseLink link(Caller caller, Course course, Platform platform, String deploymentId, String contextId) {
        Transactions.lock("context " + platform.id() + " " + contextId);
        String others =
                "platformId = ?1 and contextId = ?2 and courseId <> ?3 and (?4 = '' or deploymentId in (?4, ''))";
        if (CourseLink.count(others, platform.id(), contextId, course.id, deploymentId) > 0) {
            throw Refusal.wrongState("That course of the LMS is linked to another course here. Unlink that one first.");
        }
        Optional<CourseLink> same = CourseLink.of(course.id)
                .filter(old -> old.platformId == platform.id() && old.contextId.equals(contextId));
        if (same.isPresent()) {
            same.get().deploymentId = deploymentId;
            return same.get();
        }
        CourseLink.of(course.id).ifPresent(CourseLink::delete);
        CourseLink.flush();
        CourseLink link = new CourseLink();
        link.courseId = course.id;
        link.platformId = platform.id();
        link.contextId = contextId;
        link.deploymentId = deploymentId;
        link.rosterDueAt = clock.instant();
        link.persistAndFlush();
        log.add(course.logSubject(), caller, "lms", "Linked to a course in " + platform.name() + ".", null);
        linked.fire(new CourseLinked());
        return link;
    }

    /** Stops launches, the roster and grades. Seats and work stay here, and grades that were sent stay there. */
    public void unlink(Caller caller, String slug) {
        courses.change(caller, slug, Seat.INSTRUCTOR, CHANGE, course -> {
            CourseLink.existing(course).delete();
            log.add(course.logSubject(), caller, "lms", "Unlinked from its LMS.", null);
            return course;
        });
    }
}
