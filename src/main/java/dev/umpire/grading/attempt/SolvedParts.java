package dev.umpire.grading.attempt;

import dev.umpire.contest.Contest;
import dev.umpire.grading.submission.Judgement;
import dev.umpire.platform.Sql;
import dev.umpire.problem.ScoringTasks;
import dev.umpire.problem.ShownRevision;
import dev.umpire.scoring.PartMapping;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the parts that a participant has solved by any kind of submission, under whatever name they had then. Withheld results are left out. */
public final class SolvedParts {
    private record Accepted(long revisionId, String part) {}

    private static final String ACCEPTED = """
            select distinct j.revision_id, x.part
            from submissions s join judgements j on j.submission_id = s.id and j.is_current cross join %s x
            where s.participant_id = ? and s.problem_id = ? and (? or s.contest_id is not distinct from ?::bigint)
              and coalesce(s.trial_revision_id, 0) in (?, ?) and x.verdict = 'AC' and not %s""".formatted(Judgement.BY_PART, Contest.WITHHOLDS);

    private SolvedParts() {}

    /** Whether every part is solved, in practice or in any contest. */
    public static boolean areAll(long participantId, ShownRevision shown) {
        return find(participantId, shown, true, null)
                .containsAll(shown.outline().partPoints().keySet());
    }

    /** The contest is null for practice. */
    static Set<String> of(long participantId, ShownRevision shown, @Nullable Long contestId) {
        return find(participantId, shown, false, contestId);
    }

    private static Set<String> find(
            long participantId, ShownRevision shown, boolean anywhere, @Nullable Long contestId) {
        long revisionId = shown.outline().revisionId();
        List<Accepted> all = Sql.list(
                ACCEPTED,
                row -> new Accepted(row.getLong(1), row.getString(2)),
                participantId,
                shown.outline().problemId(),
                anywhere,
                contestId,
                shown.published() ? 0L : revisionId,
                // On a past revision, what was solved while it was the published one counts too.
                shown.published() || shown.past() ? 0L : revisionId);
        Map<Long, PartMapping> mappings = all.stream().allMatch(one -> one.revisionId() == revisionId)
                ? Map.of()
                : ScoringTasks.readMappings(shown.outline());
        Set<String> solved = new HashSet<>();
        all.forEach(
                one -> mappings.getOrDefault(one.revisionId(), PartMapping.SAME).accept(one.part(), solved));
        return solved;
    }
}
