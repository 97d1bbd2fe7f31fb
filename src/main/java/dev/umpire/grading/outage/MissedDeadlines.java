package dev.umpire.grading.outage;

import dev.umpire.contest.Contest;
import dev.umpire.contest.ContestOutline;
import dev.umpire.contest.ContestOutlines;
import dev.umpire.course.Member;
import dev.umpire.course.Seat;
import dev.umpire.platform.uptime.Outage;
import dev.umpire.scoring.Period;
import dev.umpire.scoring.Task;
import io.quarkus.hibernate.orm.panache.Panache;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.lang3.ObjectUtils;

/** Notes and tells the students who had work left when a deadline fell in an outage, or soon after it. */
@Singleton
final class MissedDeadlines {
    /** A student whom an outage hit, with the first problem that they had not finished. */
    private record Missed(long accountId, Instant deadline, long problemId) {}

    private record SolvedPart(long accountId, long problemId, long revisionId, String part) {}

    /** A deadline is near for this long after an outage, or for as long as the outage lasted if that is longer. */
    private static final Duration NEAR = Duration.ofMinutes(10);

    private static final String SOLVED = """
            select distinct a.account_id, a.problem_id, j.revision_id, x.part
            from attempts a join submissions s on s.attempt_id = a.id
            join judgements j on j.submission_id = s.id and j.is_current
            cross join part_results(a.part, j.verdict, j.score, j.parts) x
            join parts p on p.revision_id = j.revision_id and p.name = x.part
            where a.contest_id = ?1 and x.verdict = 'AC' and x.score >= p.points""";

    private static final String NOTE = """
            with missed (account_id, deadline, problem_id) as (
                select * from unnest(:accounts, cast(:deadlines as timestamptz[]), :problems)
            ), noted as (
                insert into outage_effects (outage_id, contest_id, account_id, deadline)
                select :outage, :contest, account_id, deadline from missed
            )
            insert into notices (account_id, problem_id, message, created_at)
            select account_id, problem_id, :message, :ended from missed""";

    private final ContestOutlines outlines;

    MissedDeadlines(ContestOutlines outlines) {
        this.outlines = outlines;
    }

    void note(@Observes Outage outage) {
        for (Contest contest : Contest.runningBetween(outage.beganAt, outage.endedAt)) {
            Map<Long, Instant> deadlines = deadlinesNear(outage, contest);
            if (!deadlines.isEmpty()) {
                ContestOutline outline = outlines.named(contest.slug).orElseThrow();
                store(outage, outline, withWorkLeft(outline, deadlines));
            }
        }
    }

    /** By account. */
    private static Map<Long, Instant> deadlinesNear(Outage outage, Contest contest) {
        Optional<Instant> usual = deadlineNear(outage, contest.period());
        Map<Long, Optional<Instant>> own = contest.extended().stream()
                .collect(Collectors.toMap(
                        account -> account, account -> deadlineNear(outage, contest.periodOf(account))));
        Map<Long, Instant> deadlines = new HashMap<>();
        if (usual.isPresent() || own.values().stream().anyMatch(Optional::isPresent)) {
            for (long student : students(contest)) {
                own.getOrDefault(student, usual).ifPresent(deadline -> deadlines.put(student, deadline));
            }
        }
        return deadlines;
    }

    private static Optional<Instant> deadlineNear(Outage outage, Period period) {
        Instant latest = outage.endedAt.plus(ObjectUtils.max(NEAR, outage.length()));
        return period.nextDeadline(outage.beganAt).filter(deadline -> !deadline.isAfter(latest));
    }

    /** Outside a course, those who have begun. */
    private static List<Long> students(Contest contest) {
        if (contest.courseId != null) {
            return Member.in(contest.courseId, Seat.STUDENT).stream()
                    .map(student -> student.member().accountId)
                    .toList();
        }
        return Panache.getSession()
                .createSelectionQuery(
                        "select distinct accountId from Attempt where contestId = ?1 and not byStaff", Long.class)
                .setParameter(1, contest.id)
                .list();
    }

    private static List<Missed> withWorkLeft(ContestOutline contest, Map<Long, Instant> deadlines) {
        Map<Long, List<SolvedPart>> solved =
                Panache.getSession()
                        .createNativeQuery(SOLVED, SolvedPart.class)
                        .setParameter(1, contest.id())
                        .list()
                        .stream()
                        .collect(Collectors.groupingBy(SolvedPart::accountId));
        List<Missed> missed = new ArrayList<>();
        deadlines.forEach((student, deadline) -> contest.round().tasks().stream()
                .filter(task -> !isFinished(task, solved.getOrDefault(student, List.of())))
                .findFirst()
                .ifPresent(task ->
                        missed.add(new Missed(student, deadline, task.slot().problem()))));
        return missed;
    }

    private static boolean isFinished(Task task, List<SolvedPart> solved) {
        Set<String> accepted = new HashSet<>();
        solved.stream()
                .filter(one -> one.problemId() == task.slot().problem())
                .forEach(one -> task.mappingFrom(one.revisionId()).accept(one.part(), accepted));
        return accepted.containsAll(task.parts().keySet());
    }

    private static void store(Outage outage, ContestOutline contest, List<Missed> missed) {
        Panache.getSession()
                .createNativeMutationQuery(NOTE)
                .setParameter("accounts", missed.stream().map(Missed::accountId).toArray(Long[]::new))
                .setParameter(
                        "deadlines",
                        missed.stream().map(one -> one.deadline().toString()).toArray(String[]::new))
                .setParameter("problems", missed.stream().map(Missed::problemId).toArray(Long[]::new))
                .setParameter("outage", outage.id)
                .setParameter("contest", contest.id())
                .setParameter(
                        "message",
                        OutageText.of(outage) + ", near your deadline in " + contest.title()
                                + ". Its staff can see that you were affected, and can give you an extension.")
                .setParameter("ended", outage.endedAt)
                .executeUpdate();
    }
}
