package dev.umpire.grading.attempt;

import dev.umpire.problem.ScoringTasks;
import dev.umpire.problem.ShownRevision;
import dev.umpire.scoring.PartMapping;
import io.quarkus.hibernate.orm.panache.Panache;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the parts that somebody has solved by an output, a game or a program, under whatever name they had then. */
final class SolvedParts {
    private record Accepted(long revisionId, String part) {}

    private static final String ACCEPTED = """
            select distinct j.revision_id, x.part
            from attempts a
            join submissions s on s.attempt_id = a.id
            join judgements j on j.submission_id = s.id and j.is_current and (j.verdict = 'AC' or j.parts is not null)
            cross join part_results(a.part, j.verdict, j.score, j.parts) x
            where a.account_id = ?1 and a.problem_id = ?2 and coalesce(a.contest_id, 0) = ?3
              and coalesce(a.trial_revision_id, 0) in (?4, ?5) and x.verdict = 'AC'""";

    private SolvedParts() {}

    /** In one contest, or with 0 in practice. Call it in a transaction. */
    static Set<String> of(long accountId, ShownRevision shown, long contestId) {
        long revisionId = shown.outline().revisionId();
        List<Accepted> all = Panache.getSession()
                .createNativeQuery(ACCEPTED, Accepted.class)
                .setParameter(1, accountId)
                .setParameter(2, shown.outline().problemId())
                .setParameter(3, contestId)
                .setParameter(4, shown.published() ? 0L : revisionId)
                // On a past revision, what was solved while it was the published one counts too.
                .setParameter(5, shown.published() || shown.past() ? 0L : revisionId)
                .list();
        Map<Long, PartMapping> mappings = all.stream().allMatch(one -> one.revisionId() == revisionId)
                ? Map.of()
                : ScoringTasks.readMappings(shown.outline());
        Set<String> solved = new HashSet<>();
        all.forEach(
                one -> mappings.getOrDefault(one.revisionId(), PartMapping.SAME).accept(one.part(), solved));
        return solved;
    }
}
