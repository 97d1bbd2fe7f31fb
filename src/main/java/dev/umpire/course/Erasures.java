package dev.umpire.course;

import dev.umpire.account.Account;
import dev.umpire.account.Anonymising;
import dev.umpire.account.PublicNames;
import dev.umpire.platform.Queries;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;

/** Erases what courses know of an anonymised account, and of the accounts that were merged into it. */
@Singleton
record Erasures(PublicNames names) {
    /** An account that still has a seat or a role is in use, so one course's merge does not get it anonymised. */
    private static final String LEFT_BY_MERGES = """
            select * from accounts u
            where id in (select account_id from members where merged_into_id = ?1)
              and role = 'STUDENT' and not anonymised
              and not exists (select from members where account_id = u.id and seat <> 'OUTSIDER')""";

    void erase(@Observes Anonymising event) {
        Member.update("""
                name = ?1, email = '', studentId = '', login = '', canvasId = '', madeHere = false, namesakeId = null
                where accountId = ?2 or mergedIntoId = ?2""", event.newName(), event.accountId());
        Queries.select(Account.class, LEFT_BY_MERGES, event.accountId()).list().forEach(names::erase);
    }
}
