package dev.umpire.grading.outage;

import dev.umpire.contest.Contest;
import dev.umpire.grading.Placement;
import dev.umpire.grading.attempt.Attempt;
import dev.umpire.grading.notice.Notice;
import dev.umpire.grading.notice.Notices;
import dev.umpire.platform.Sql;
import dev.umpire.platform.uptime.Outage;
import jakarta.enterprise.event.Observes;
import java.util.ArrayList;
import java.util.List;

/**
 * Refunds each contest attempt whose time window was running during an outage. It refunds the attempt instead of
 * extending the window, because an extended window would run out before the student noticed that the server was back.
 */
final class AttemptRefunds {
    private static final String NOTE = """
            insert into outage_effects (outage_id, contest_id, account_id, attempt_id)
            select ?, contest_id, participant_id, id from attempts where id = any (?) order by id""";

    void refund(@Observes Outage outage) {
        List<Attempt> lost = Attempt.lockAll(
                        "window_seconds is not null and opened_at < ?1 and expires_at >= ?2",
                        outage.endedAt,
                        outage.beganAt)
                .stream()
                .filter(attempt -> attempt.status.isOpenAt(outage.beganAt))
                .toList();
        List<Notice> notices = new ArrayList<>();
        for (Attempt attempt : lost) {
            attempt.refunded = true;
            Placement where = attempt.placement;
            notices.add(new Notice(
                    where.participantId(),
                    where.problemId(),
                    OutageText.of(outage) + ", while your time for part " + attempt.part + " in "
                            + Contest.<Contest>findById(where.contestId()).title
                            + " was running. That attempt does not count towards your limit."));
        }
        Sql.execute(NOTE, outage.id, lost.stream().map(attempt -> attempt.id).toArray(Long[]::new));
        Notices.send(notices, outage.endedAt);
    }
}
