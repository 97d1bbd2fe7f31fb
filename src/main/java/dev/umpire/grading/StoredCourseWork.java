package dev.umpire.grading;

import dev.umpire.course.CourseWork;
import dev.umpire.course.Member;
import io.quarkus.hibernate.orm.panache.Panache;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Set;

/** Finds the courses in which accounts have work. */
@Singleton
final class StoredCourseWork implements CourseWork {
    @Override
    public Set<Member.Key> of(List<Long> accountIds) {
        return Set.copyOf(Panache.getSession()
                .createNativeQuery("""
                        select distinct k.course_id, w.participant_id
                        from (select participant_id, contest_id from attempts
                              union all select participant_id, contest_id from submissions) w
                        join contests k on k.id = w.contest_id
                        where w.participant_id in (select unnest(?1)) and k.course_id is not null""", Member.Key.class)
                .setParameter(1, accountIds.toArray(Long[]::new))
                .list());
    }
}
