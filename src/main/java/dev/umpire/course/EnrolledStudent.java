package dev.umpire.course;

import io.quarkus.hibernate.orm.panache.Panache;
import java.util.List;

/** What a course knows of one of its students, for reading only. Thousands load several times faster than as entities. */
public record EnrolledStudent(
        long accountId,
        String username,
        boolean anonymised,
        String name,
        String email,
        String studentId,
        String section,
        String login,
        String canvasId) {
    /** By username. Call it in a transaction. */
    public static List<EnrolledStudent> in(long courseId) {
        return Panache.getSession()
                .createNativeQuery("""
                        select u.id, u.username, u.anonymised, m.name, m.email, m.student_id, m.section, m.login, m.canvas_id
                        from members m join accounts u on u.id = m.account_id
                        where m.course_id = ?1 and m.seat = 'STUDENT' order by lower(u.username)""", EnrolledStudent.class)
                .setParameter(1, courseId)
                .list();
    }
}
