package dev.umpire.insight;

import dev.umpire.counterexample.Counterexample;
import dev.umpire.grading.counterexample.StoredSearch;
import dev.umpire.platform.Queries;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Groups a class by the counterexample that refutes each student's latest submission that has one. */
final class CounterexampleGroups {
    /** One student, with the counterexample as it is stored. */
    record Row(
            String key,
            String result,
            @Nullable String hint,
            String username,
            String name,
            long submission,
            boolean solved) {}

    /** A student has solved it since if a later program is accepted, or a later output for the same part. */
    private static final String LATEST = """
            select distinct on (u.id) f.input_key, f.result, g.hint, u.username, u.name, a.id,
                   exists (select from submissions later
                           join judgements verdict on verdict.submission_id = later.id and verdict.is_current
                           where later.participant_id = a.participant_id and later.problem_id = a.problem_id
                             and later.id > a.id and later.contest_id is not distinct from a.contest_id
                             and verdict.verdict = 'AC' and (later.part is null or later.part = a.part)) as solved
            from submissions a join accounts u on u.id = a.participant_id
            join judgements j on j.submission_id = a.id and j.is_current
            %s
            where f.ending = 'FOUND' and %s order by u.id, a.id desc""";

    private CounterexampleGroups() {}

    /** Lists the groups, largest first. */
    static List<ClassView.Group> of(Cohort cohort) {
        return Queries.select(Row.class, LATEST.formatted(StoredSearch.JOINS, cohort.condition())).list().stream()
                .collect(Collectors.groupingBy(Row::key))
                .values()
                .stream()
                .map(CounterexampleGroups::group)
                .sorted(Comparator.comparing((ClassView.Group group) -> -group.count())
                        .thenComparing(group -> group.input().length())
                        .thenComparing(ClassView.Group::input))
                .toList();
    }

    /** The newest submission gives the expected output, since a later revision may have corrected it. */
    private static ClassView.Group group(List<Row> rows) {
        Row newest = Collections.max(rows, Comparator.comparing(Row::submission));
        Counterexample found = StoredSearch.foundIn(newest.result());
        return new ClassView.Group(
                newest.key(),
                found.summary(),
                found.input(),
                found.expected(),
                rows.size(),
                newest.hint(),
                rows.stream()
                        .map(row -> new ClassView.Refuted(row.username(), row.name(), row.submission(), row.solved()))
                        .sorted(Comparator.comparing(ClassView.Refuted::username))
                        .toList());
    }
}
