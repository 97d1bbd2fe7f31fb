package dev.umpire.course;

import dev.umpire.platform.Queries;
import jakarta.transaction.Transactional;
import jakarta.transaction.Transactional.TxType;
import java.util.List;

/** A read-only record of one student. Thousands of these load several times faster than entities do. */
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
    /** Lists a course's students in the order of their usernames. */
    @Transactional(TxType.MANDATORY)
    public static List<EnrolledStudent> in(long courseId) {
        return Queries.select(EnrolledStudent.class, """
                        select u.id, u.username, u.anonymised, m.name, m.email, m.student_id, m.section, m.login, m.canvas_id
                        from members m join accounts u on u.id = m.account_id
                        where m.course_id = ?1 and m.seat = 'STUDENT' order by lower(u.username)""", courseId).list();
    }
}
