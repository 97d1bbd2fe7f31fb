package dev.umpire.grading.submission;

import dev.umpire.contest.Contest;
import dev.umpire.contest.ContestOutlines;
import dev.umpire.judge.Verdict;
import dev.umpire.scoring.Period;
import dev.umpire.scoring.Result;
import dev.umpire.scoring.Round;
import dev.umpire.scoring.Slot;
import io.quarkus.hibernate.orm.panache.Panache;
import jakarta.inject.Singleton;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds what each of many submissions counts for in its contest, without a query for each. */
@Singleton
final class Worths {
    /** The verdict and the score are null, and the revision is 0, while it is pending. */
    private record Sent(
            long id,
            long contestId,
            long problemId,
            long accountId,
            String part,
            Instant at,
            @Nullable Verdict verdict,
            @Nullable BigDecimal score,
            @Nullable String parts,
            long revisionId) {
        Slot slot() {
            return new Slot(contestId, problemId);
        }

        Result result() {
            Result.Mark mark =
                    verdict == null || score == null ? null : Judgement.mark(verdict.name(), score, parts, revisionId);
            return new Result(id, 0, new Result.Place(slot(), part), at, mark, 0);
        }
    }

    private record Sender(long contestId, long accountId) {}

    /** No account has this id, so it stands for all who have no extension. */
    private static final long ANYBODY = 0;

    private static final String SENT = """
            select s.id, a.contestId, a.problemId, a.accountId, a.part, s.submittedAt, j.verdict, j.score, j.parts,
                   coalesce(j.revisionId, 0L)
            from Submission s join Attempt a on a.id = s.attemptId
            left join Judgement j on j.submissionId = s.id and j.isCurrent
            where s.id in :ids and a.contestId is not null and not a.byStaff""";

    private final ContestOutlines outlines;

    Worths(ContestOutlines outlines) {
        this.outlines = outlines;
    }

    /** By submission. Those from outside contests, and from their staff, have none. Call it in a transaction. */
    Map<Long, Lateness> of(List<Long> submissions) {
        Map<Long, Set<Long>> extended = new HashMap<>();
        Map<Sender, Period> periods = new HashMap<>();
        Map<Slot, Round> rounds = new HashMap<>();
        Map<Long, Lateness> worths = new HashMap<>();
        for (Sent sent : Panache.getSession()
                .createSelectionQuery(SENT, Sent.class)
                .setParameterList("ids", submissions)
                .list()) {
            Contest contest = Contest.findById(sent.contestId());
            boolean hasOwn = extended.computeIfAbsent(contest.id, id -> Set.copyOf(contest.extended()))
                    .contains(sent.accountId());
            Period own = periods.computeIfAbsent(
                    new Sender(contest.id, hasOwn ? sent.accountId() : ANYBODY),
                    sender -> contest.periodOf(sender.accountId()));
            Round round = rounds.computeIfAbsent(sent.slot(), slot -> outlines.roundOf(contest, sent.problemId()));
            worths.put(
                    sent.id(),
                    new Lateness(own.deadline(), own.daysLate(sent.at()), round.worthOf(sent.result(), own)));
        }
        return worths;
    }
}
