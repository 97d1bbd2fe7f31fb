package dev.umpire.course;

import dev.umpire.account.Account;
import dev.umpire.account.Anonymising;
import dev.umpire.account.PublicNames;
import io.quarkus.hibernate.orm.panache.Panache;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;

/** Erases what courses know of an anonymised account, and of the accounts that were merged into it. */
@Singleton
final class Erasures {
    /** An account that still has a seat or a role is in use, so one course's merge does not get it anonymised. */
    private static final String LEFT_BY_MERGES = """
            select * from accounts u
            where id in (select account_id from members where merged_into_id = ?1)
              and role = 'STUDENT' and not anonymised
              and not exists (select from members where account_id = u.id and seat <> 'OUTSIDER')""";

    private final PublicNames names;

    Erasures(PublicNames names) {
        this.names = names;
    }

    void erase(@Observes Anonymising event) {
        Member.update("""
                name = ?1, email = '', studentId = '', login = '', canvasId = '', madeHere = false, namesakeId = null
                where accountId = ?2 or mergedIntoId = ?2""", event.newName(), event.accountId());
        Panache.getSession()
                .createNativeQuery(LEFT_BY_MERGES, Account.class)
                .setParameter(1, event.accountId())
                .list()
                .forEach(names::erase);
    }
}
