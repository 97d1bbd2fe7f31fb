package dev.umpire.course;

/** A course as one of its members sees it, with that member's role. */
public record CourseView(String slug, String title, String timeZone, Seat role) {
    public static CourseView of(Course course, Seat seat) {
        return new CourseView(course.slug, course.title, course.timeZone, seat);
    }
}
