package dev.umpire.insight;

import dev.umpire.account.Caller;
import dev.umpire.contest.ContestOutlines;
import dev.umpire.contest.Contests;
import dev.umpire.course.Member;
import dev.umpire.course.Seat;
import dev.umpire.grading.counterexample.StoredSearch;
import dev.umpire.grading.submission.Judgement;
import dev.umpire.platform.Queries;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Transactions;
import dev.umpire.problem.Outline;
import dev.umpire.problem.Owners;
import dev.umpire.problem.Problems;
import jakarta.inject.Singleton;
import java.time.InstantSource;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Shows staff how a class is doing with a problem. */
@Singleton
public record Insights(
        Owners owners,
        Problems problems,
        Contests contests,
        ContestOutlines outlines,
        CopyDetector copies,
        InstantSource clock) {
    /** Shows a contest's staff the work in that contest. Without a contest, shows the problem's owners all the work. */
    public ClassView of(Caller caller, String slug, @Nullable String contestSlug) {
        if (contestSlug == null || contestSlug.isEmpty()) {
            long problemId = owners.toRead(caller, slug).id;
            return Transactions.call(() ->
                    view(problems.visible(Optional.of(caller), slug, null), new Cohort(problemId, null, null), null));
        }
        return contests.read(caller, contestSlug, Seat.ASSISTANT, "see how the class is doing", contest -> {
            // Prefer the revision that counts in the contest, since the problem may have been hidden from it since.
            Outline counted = outlines.named(contest.slug).orElseThrow().problems().stream()
                    .filter(listed -> listed.slug().equals(slug))
                    .findFirst()
                    .orElseGet(() -> problems.visible(Optional.of(caller), slug, null));
            if (!contest.lists(counted.problemId())) {
                throw Refusal.notFound("The contest " + contest.slug + " does not list " + slug + ".");
            }
            return view(counted, new Cohort(counted.problemId(), contest.id, contest.courseId), contest.slug);
        });
    }

    private ClassView view(Outline problem, Cohort cohort, @Nullable String contest) {
        String sql = """
                select u.username, u.name, a.part, a.opened_at, a.submitted_at, a.verdict, a.hint
                from (select participant_id, problem_id, contest_id, trial_revision_id, by_staff, part, opened_at,
                             cast(null as timestamptz) as submitted_at, null as verdict, null as hint,
                             cast(null as bigint) as id
                      from attempts unanswered
                      where not exists (select from submissions where attempt_id = unanswered.id)
                      union all
                      select s.participant_id, s.problem_id, s.contest_id, s.trial_revision_id, s.by_staff, x.part,
                             coalesce(given.opened_at, s.submitted_at), s.submitted_at, x.verdict, %s, s.id
                      from submissions s left join attempts given on given.id = s.attempt_id
                      left join judgements j on j.submission_id = s.id and j.is_current
                      %s
                      left join %s x on true) a
                join accounts u on u.id = a.participant_id
                where %s order by a.submitted_at, a.id""".formatted(StoredSearch.HINT, StoredSearch.JOINS, Judgement.BY_PART, cohort.condition());
        List<PartTally.Event> events =
                Queries.select(PartTally.Event.class, sql).list();
        Long course = cohort.courseId();
        List<ClassView.Student> everybody = course == null
                ? events.stream()
                        .map(event -> new ClassView.Student(event.username(), event.name()))
                        .distinct()
                        .sorted(Comparator.comparing(ClassView.Student::username))
                        .toList()
                : Member.in(course, Seat.STUDENT).stream()
                        .map(named -> new ClassView.Student(named.account().username, named.member().name))
                        .toList();
        return new ClassView(
                problem.slug(),
                problem.title(),
                contest,
                everybody.size(),
                problem.parts().stream()
                        .map(part -> PartTally.of(
                                part.name(),
                                everybody,
                                events.stream()
                                        .filter(event -> event.isAt(part.name()))
                                        .toList(),
                                copies.find(cohort, problem, part),
                                clock.instant()))
                        .toList(),
                CounterexampleGroups.of(cohort));
    }
}
