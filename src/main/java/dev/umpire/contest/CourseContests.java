package dev.umpire.contest;

import dev.umpire.course.CourseChanged;
import dev.umpire.course.PolicyChanging;
import dev.umpire.course.TimeZoneChanging;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Sql;
import dev.umpire.platform.Transactions;
import io.quarkus.hibernate.orm.panache.Panache;
import jakarta.enterprise.event.Event;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.persistence.LockModeType;
import java.time.Instant;
import java.time.InstantSource;
import org.jspecify.annotations.Nullable;

/** Has a course's contests follow what changes in the course. */
@Singleton
public record CourseContests(Event<DeadlinesMoving> deadlines, InstantSource clock) {

    /** Gives each contest a new version, and moves the attempts of one student, or of all if that is null. */
    public void moveDeadlines(long courseId, @Nullable Long accountId) {
        for (Contest contest : Contest.<Contest>find("courseId = ?1 order by id", courseId)
                .withLock(LockModeType.PESSIMISTIC_WRITE)
                .<Contest>list()) {
            contest.version++;
            deadlines.fire(new DeadlinesMoving(contest, accountId));
        }
    }

    void zoneChanging(@Observes TimeZoneChanging event) {
        moveDeadlines(event.courseId(), null);
    }

    void policyChanging(@Observes PolicyChanging event) {
        for (Contest contest : Contest.in(event.courseId())) {
            if (contest.category != null && !event.categories().contains(contest.category)) {
                throw Refusal.invalidField(
                        "categories",
                        "must keep " + Refusal.quote(contest.category) + ", since " + contest.title
                                + " is in it. Move that assignment first.");
            }
        }
    }

    /** Somebody may now be in another section. Admissions and grades read that anew, but an attempt stores its end. */
    void rosterChanged(@Observes CourseChanged event) {
        String query = """
                select k.id from contests k join courses c on c.id = k.course_id
                where c.slug = ? and k.sections is not null order by k.id""";
        Instant now = clock.instant();
        for (long id : Sql.read(query, row -> row.getLong(1), event.slug())) {
            Transactions.run(() -> Contest.<Contest>findByIdOptional(id)
                    .filter(contest -> contest.bounds().firstStart().isBefore(now) && !contest.isOver(now))
                    .ifPresent(contest -> {
                        Panache.getSession().refresh(contest, LockModeType.PESSIMISTIC_WRITE);
                        deadlines.fire(new DeadlinesMoving(contest, null));
                    }));
        }
    }
}
