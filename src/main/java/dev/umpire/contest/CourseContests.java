package dev.umpire.contest;

import dev.umpire.course.CourseChanged;
import dev.umpire.course.PolicyChanging;
import dev.umpire.course.TimeZoneChanging;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Sql;
import dev.umpire.platform.Transactions;
import jakarta.enterprise.event.Event;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.persistence.LockModeType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Has a course's contests follow what changes in the course. */
@Singleton
public record CourseContests(Event<DeadlinesMoving> deadlines) {

    /** Locks the contests, and moves the attempts of one student, or of all if that is null. */
    public void moveDeadlines(long courseId, @Nullable Long accountId) {
        lockAll(courseId).forEach(contest -> deadlines.fire(new DeadlinesMoving(contest, accountId)));
    }

    /** Gives each a new version too, since their cached rules hold some of the course's. */
    private static List<Contest> lockAll(long courseId) {
        List<Contest> contests = Contest.<Contest>find("courseId = ?1 order by id", courseId)
                .withLock(LockModeType.PESSIMISTIC_WRITE)
                .list();
        contests.forEach(contest -> contest.version++);
        return contests;
    }

    void zoneChanging(@Observes TimeZoneChanging event) {
        moveDeadlines(event.courseId(), null);
    }

    void policyChanging(@Observes PolicyChanging event) {
        for (Contest contest : event.preview() ? Contest.in(event.courseId()) : lockAll(event.courseId())) {
            if (contest.category != null && !event.categories().contains(contest.category)) {
                throw Refusal.invalidField(
                        "categories",
                        "must keep " + Refusal.quote(contest.category) + ", since " + contest.title
                                + " is in it. Move that assignment first.");
            }
        }
    }

    /** Admissions and grades read a student's section anew, but an attempt stores its end. */
    void rosterChanged(@Observes CourseChanged event) {
        String moved = "select distinct contest_id from former_sections where not followed order by 1";
        for (long id : Sql.read(moved, row -> row.getLong(1))) {
            Transactions.run(() -> Contest.<Contest>findByIdOptional(id, LockModeType.PESSIMISTIC_WRITE)
                    .ifPresent(contest -> {
                        Sql.execute(
                                "update former_sections set followed = true where contest_id = ? and not followed", id);
                        deadlines.fire(new DeadlinesMoving(contest, null));
                    }));
        }
    }
}
