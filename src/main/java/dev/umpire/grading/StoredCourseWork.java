package dev.umpire.grading;

import dev.umpire.course.CourseWork;
import dev.umpire.course.Member;
import dev.umpire.platform.Sql;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Set;

/** Finds the courses in which accounts have work. */
@Singleton
final class StoredCourseWork implements CourseWork {
    @Override
    public Set<Member.Key> of(List<Long> accountIds) {
        String sql = """
                select distinct k.course_id, w.participant_id
                from (select participant_id, contest_id from attempts
                      union all select participant_id, contest_id from submissions) w
                join contests k on k.id = w.contest_id
                where w.participant_id = any (?) and k.course_id is not null""";
        Object ids = accountIds.toArray(Long[]::new);
        return Set.copyOf(Sql.list(sql, row -> new Member.Key(row.getLong(1), row.getLong(2)), ids));
    }
}
