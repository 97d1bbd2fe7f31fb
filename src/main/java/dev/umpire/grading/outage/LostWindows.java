package dev.umpire.grading.outage;

import dev.umpire.platform.uptime.Outage;
import io.quarkus.hibernate.orm.panache.Panache;
import jakarta.enterprise.event.Observes;

/**
 * Gives back each contest attempt whose window ran during an outage. The attempt, not the time: a window that went on
 * when the server came back would run out again before its student noticed.
 */
final class LostWindows {
    private static final String GIVE_BACK = """
            with lost as (
                update attempts set refunded = true
                where contest_id is not null and not by_staff and window_seconds is not null
                  and not solved and tries_used < tries and (abandoned_at is null or abandoned_at > :began)
                  and opened_at < :ended and expires_at >= :began
                returning id, contest_id, account_id, problem_id, part
            ), noted as (
                insert into outage_effects (outage_id, contest_id, account_id, attempt_id)
                select :outage, contest_id, account_id, id from lost
            )
            insert into notices (account_id, problem_id, message, created_at)
            select account_id, problem_id,
                   :outageText || ', while your time for part ' || part || ' in ' || c.title
                       || ' was running. That attempt does not count towards your limit.',
                   :ended
            from lost join contests c on c.id = contest_id""";

    void giveBack(@Observes Outage outage) {
        Panache.getSession()
                .createNativeMutationQuery(GIVE_BACK)
                .setParameter("outage", outage.id)
                .setParameter("began", outage.beganAt)
                .setParameter("ended", outage.endedAt)
                .setParameter("outageText", OutageText.of(outage))
                .executeUpdate();
    }
}
