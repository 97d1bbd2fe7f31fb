package dev.umpire.campus.launch;

import dev.umpire.account.Caller;
import dev.umpire.campus.link.CourseLink;
import dev.umpire.campus.link.CourseLinks;
import dev.umpire.course.Course;
import dev.umpire.course.CourseView;
import dev.umpire.course.Courses;
import dev.umpire.course.Seat;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.http.Page;
import jakarta.inject.Singleton;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import org.apache.commons.lang3.StringUtils;

/** Lets the instructor of an LMS's course, at their first launch, make a course here or link one that they have. */
@Singleton
public record CourseSetup(Courses courses, CourseLinks links) {
    /** Suggests a slug from the title of the LMS's course. */
    public static String slugFor(Launch launch) {
        String words = StringUtils.stripAccents(launch.message().courseTitle()).toLowerCase(Locale.ROOT);
        return StringUtils.strip(StringUtils.left(words.replaceAll("[^a-z0-9]+", "-"), 40), "-");
    }

    /** Makes and links a course. Sending the form twice makes one. */
    public void make(Launch launch, String slug, String title, ZoneId zone) {
        if (launch.course() == null) {
            Transactions.run(() -> link(
                    launch.caller(),
                    launch,
                    courses.create(launch.caller(), slug, Courses.title(title), zone)
                            .orElseThrow(() -> Course.taken(slug))));
        }
    }

    /** Lists the caller's courses that can be linked. */
    public List<CourseView> linkable(Caller caller, Launch launch) {
        return Page.all(paging -> courses.list(caller, paging)).stream()
                .filter(course -> course.role().isInstructor())
                .filter(course -> Transactions.call(
                        () -> isFree(Course.named(course.slug()).orElseThrow(), launch)))
                .toList();
    }

    /** A tool that was removed and added again has a new deployment, and the same course. */
    private static boolean isFree(Course course, Launch launch) {
        return CourseLink.of(course.id)
                .filter(link -> link.platformId != launch.platform().id()
                        || !link.contextId.equals(launch.message().contextId()))
                .isEmpty();
    }

    /** Links a course of which the caller is an instructor. */
    public void linkExisting(Caller caller, Launch launch, String slug) {
        if (launch.course() != null) {
            throw Refusal.wrongState("This course of the LMS is linked already, to "
                    + launch.course().title() + ".");
        }
        courses.change(caller, slug, Seat.INSTRUCTOR, CourseLinks.CHANGE, course -> {
            if (!isFree(course, launch)) {
                throw Refusal.wrongState(
                        course.title + " is linked to another course of an LMS. Unlink it first, on its LMS page.");
            }
            return link(caller, launch, course);
        });
    }

    private CourseLink link(Caller caller, Launch launch, Course course) {
        return links.link(
                caller,
                course,
                launch.platform(),
                launch.message().deployment(),
                launch.message().contextId());
    }
}
