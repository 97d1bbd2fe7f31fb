package dev.umpire.campus.link;

import dev.umpire.course.Course;
import dev.umpire.platform.Refusal;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.Optional;
import org.hibernate.annotations.DynamicUpdate;
import org.jspecify.annotations.Nullable;

/** Ties a course to a course of an LMS. Launches from there tell it the addresses of the services. */
@Entity
@Table(name = "lms_links")
@DynamicUpdate
public class CourseLink extends PanacheEntityBase {
    @Id
    public long courseId;

    public long platformId;
    public String contextId;

    /** Empty until the first launch. A context's id is unique only within its deployment. */
    public String deploymentId;

    /** Null, like the next, until a launch has given it. */
    public @Nullable String membersUrl;

    public @Nullable String lineItemsUrl;
    public boolean makesLineItems;

    /** The id of a link in the LMS whose launches give sections, or null. Canvas adds them to a roster only for such a link. */
    public @Nullable String sectionsLink;

    public Instant rosterDueAt;

    /** Null, like the report, until the roster has been read. */
    public @Nullable Instant rosterReadAt;

    public @Nullable String rosterReport;

    /** Null unless the last try to read the roster failed. */
    public @Nullable String rosterFailure;

    /** Whether the LMS lets us make columns, and has said where. */
    public boolean addsColumns() {
        return makesLineItems && lineItemsUrl != null;
    }

    public static Optional<CourseLink> of(long courseId) {
        return findByIdOptional(courseId);
    }

    /** Finds the link of a course, or refuses with 404. */
    public static CourseLink existing(Course course) {
        return of(course.id)
                .orElseThrow(() -> Refusal.notFound(course.slug
                        + " is not linked to an LMS. An instructor links it by opening Umpire from there."));
    }
}
