package dev.umpire.grading.counterexample;

import dev.umpire.counterexample.Disclosure;
import dev.umpire.platform.Sql;
import dev.umpire.problem.Outline;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongPredicate;

/** Answers one search's questions about what may be shown, from the database. */
final class StoredDisclosure implements Disclosure {
    /** What was cut from a student's own input is left out, so that it reaches no classmate. */
    private static final String COMMONEST = """
            select f.result from searches f
            join (select min(j.id) as first, count(distinct x.account_id) as students
                  from searches x join judgements j on j.id = x.judgement_id
                  where x.problem_id = ? and x.ending = 'FOUND' and not x.used_own_input and j.revision_id = ?
                  group by x.input_key order by students desc, first limit ?) common on common.first = f.judgement_id
            order by students desc, first""";

    private final Outline revision;
    private final LongPredicate isOpen;
    private final SecretCaseQuota quota;
    private final Map<Long, Boolean> answered = new ConcurrentHashMap<>();

    StoredDisclosure(Outline revision, LongPredicate isOpen, SecretCaseQuota quota) {
        this.revision = revision;
        this.isOpen = isOpen;
        this.quota = quota;
    }

    @Override
    public boolean isOpen(long test) {
        return answered.computeIfAbsent(test, isOpen::test);
    }

    @Override
    public List<String> shownFrom(String origin) {
        return quota.shownFrom(origin);
    }

    @Override
    public List<String> commonest(int most) {
        return Sql.read(
                COMMONEST,
                row -> StoredSearch.foundIn(row.getString(1)).input(),
                revision.problemId(),
                revision.revisionId(),
                most);
    }
}
