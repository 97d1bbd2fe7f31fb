package dev.umpire.campus.roster;

import dev.umpire.account.Anonymising;
import dev.umpire.course.MembersMerging;
import dev.umpire.platform.Queries;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;

/** Keeps the table of who is who in each LMS's course in step with merged and anonymised accounts. */
@Singleton
final class LmsMembers {
    void follow(@Observes MembersMerging event) {
        Queries.update("""
                update lms_members l set account_id = pair.into_id from unnest(?2, ?3) as pair (from_id, into_id)
                where l.course_id = ?1 and l.account_id = pair.from_id""", event.values());
    }

    void erase(@Observes Anonymising event) {
        Queries.update("delete from lms_members where account_id = ?1", event.accountId());
        Queries.update("delete from lti_launches where account_id = ?1", event.accountId());
    }
}
