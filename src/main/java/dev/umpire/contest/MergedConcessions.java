package dev.umpire.contest;

import dev.umpire.course.MembersMerging;
import dev.umpire.platform.Queries;
import dev.umpire.platform.Sql;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.List;

/** Moves a student's extensions, adjustments and other terms to the account with which theirs is merged, unless that has its own. */
@Singleton
public final class MergedConcessions {
    /** A {@code from} clause that joins each merged pair with each contest of the course. {@link MembersMerging#values} fills it. */
    public static final String PAIRS = "unnest(?2, ?3) as pair (from_id, into_id) join contests k on k.course_id = ?1";

    private static final String MOVE = """
            update %1$s given set account_id = pair.into_id from %2$s
            where given.contest_id = k.id and given.account_id = pair.from_id
              and not exists (select from %1$s where contest_id = k.id and account_id = pair.into_id)""";

    /** Runs first, because contests are locked before attempts everywhere, and in the order of their ids. */
    void move(@Observes @Priority(0) MembersMerging event) {
        Sql.execute("""
                update contests set version = version + 1
                where id in (select id from contests where course_id = ? order by id for no key update)""", event.courseId());
        for (String table :
                List.of("extensions", "adjustments", "excusals", "sittings", "former_sections", "sightings")) {
            Queries.update(MOVE.formatted(table, PAIRS), event.values());
        }
        Queries.update("""
                update accommodations given set account_id = pair.into_id from unnest(?2, ?3) as pair (from_id, into_id)
                where given.course_id = ?1 and given.account_id = pair.from_id
                  and not exists (select from accommodations where course_id = ?1 and account_id = pair.into_id)""", event.values());
    }
}
