package dev.umpire.course;

import dev.umpire.scoring.Weights;
import java.util.List;

/** A course as one of its members sees it, with that member's role. */
public record CourseView(
        String slug, String title, String timeZone, int slipDays, List<Weights.Category> categories, Seat role) {
    public static CourseView of(Course course, Seat seat) {
        return new CourseView(course.slug, course.title, course.timeZone, course.slipDays, course.categories(), seat);
    }
}
