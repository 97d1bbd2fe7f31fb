package dev.umpire.grading;

import dev.umpire.contest.Contest;
import dev.umpire.scoring.Period;
import io.quarkus.hibernate.orm.panache.Panache;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the period that holds for the sender of each of many submissions, without a query for each. */
final class OwnPeriods {
    private record Sent(long submissionId, long contestId, long accountId) {}

    private record Sender(long contestId, long accountId) {}

    /** No account has this id, so it stands for all who have no extension. */
    private static final long ANYBODY = 0;

    private OwnPeriods() {}

    /** By submission. Those from outside contests, and from their staff, have none. Call it in a transaction. */
    static Map<Long, Period> of(List<Long> submissions) {
        List<Sent> all = Panache.getSession()
                .createSelectionQuery("""
                        select s.id, a.contestId, a.accountId from Submission s join Attempt a on a.id = s.attemptId
                        where s.id in :ids and a.contestId is not null and not a.byStaff""", Sent.class)
                .setParameterList("ids", submissions)
                .list();
        Map<Long, Set<Long>> extended = new HashMap<>();
        Map<Sender, Period> known = new HashMap<>();
        Map<Long, Period> periods = new HashMap<>();
        for (Sent sent : all) {
            Contest contest = Contest.findById(sent.contestId());
            boolean hasOwn = extended.computeIfAbsent(contest.id, id -> Set.copyOf(contest.extended()))
                    .contains(sent.accountId());
            periods.put(
                    sent.submissionId(),
                    known.computeIfAbsent(
                            new Sender(contest.id, hasOwn ? sent.accountId() : ANYBODY),
                            sender -> contest.periodOf(sender.accountId())));
        }
        return periods;
    }
}
