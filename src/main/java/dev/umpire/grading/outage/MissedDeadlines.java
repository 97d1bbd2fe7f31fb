package dev.umpire.grading.outage;

import dev.umpire.contest.Contest;
import dev.umpire.contest.ContestOutline;
import dev.umpire.contest.ContestOutlines;
import dev.umpire.contest.terms.StoredTerms;
import dev.umpire.course.Member;
import dev.umpire.course.Seat;
import dev.umpire.grading.notice.Notice;
import dev.umpire.grading.notice.Notices;
import dev.umpire.grading.submission.Judgement;
import dev.umpire.platform.Queries;
import dev.umpire.platform.Sql;
import dev.umpire.platform.uptime.Outage;
import dev.umpire.scoring.Task;
import dev.umpire.scoring.time.Period;
import dev.umpire.scoring.time.Schedule;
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

/** Records and notifies the students who had work left when a deadline fell during an outage, or soon after it. */
@Singleton
record MissedDeadlines(ContestOutlines outlines) {
    /** A student who was affected by an outage, with the first problem that they had not finished. */
    private record Missed(long participantId, Instant deadline, long problemId) {}

    private record SolvedPart(long participantId, long problemId, long revisionId, String part) {}

    /** A deadline is near for this long after an outage, or for as long as the outage lasted if that is longer. */
    private static final Duration NEAR = Duration.ofMinutes(10);

    private static final String SOLVED = """
            select distinct s.participant_id, s.problem_id, j.revision_id, x.part
            from submissions s join judgements j on j.submission_id = s.id and j.is_current cross join %s x
            join parts p on p.revision_id = j.revision_id and p.name = x.part
            where s.contest_id = ?1 and x.verdict = 'AC' and x.score >= p.points and not %s""".formatted(Judgement.BY_PART, Contest.WITHHOLDS);

    private static final String BEGUN = """
            select participant_id from attempts where contest_id = ? and not by_staff
            union select participant_id from submissions where contest_id = ? and not by_staff""";

    void note(@Observes Outage outage) {
        for (Contest contest : Contest.runningBetween(outage.beganAt, outage.endedAt)) {
            // A sitting gets its time back by itself.
            Map<Long, Instant> deadlines =
                    contest.supervision.hasSittings() ? Map.of() : deadlinesNear(outage, contest);
            if (!deadlines.isEmpty()) {
                ContestOutline outline = outlines.named(contest.slug).orElseThrow();
                store(outage, outline, withWorkLeft(outline, deadlines));
            }
        }
    }

    /** Returns the deadlines that are near the outage, by student. */
    private static Map<Long, Instant> deadlinesNear(Outage outage, Contest contest) {
        Optional<Instant> usual = deadlineNear(outage, contest.period());
        Map<Long, Optional<Instant>> own = new HashMap<>();
        Schedule schedule = contest.schedule();
        StoredTerms.read(contest.courseId, List.of(contest.id), null)
                .forEach((account, terms) -> own.put(account, deadlineNear(outage, schedule.periodOf(terms))));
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

    /** Lists a course's students, or for a contest without a course, everybody who has begun work in it. */
    private static List<Long> students(Contest contest) {
        if (contest.courseId != null) {
            return Member.in(contest.courseId, Seat.STUDENT).stream()
                    .map(student -> student.member().accountId)
                    .toList();
        }
        return Sql.list(BEGUN, row -> row.getLong(1), contest.id, contest.id);
    }

    private static List<Missed> withWorkLeft(ContestOutline contest, Map<Long, Instant> deadlines) {
        Map<Long, List<SolvedPart>> solved = Queries.select(SolvedPart.class, SOLVED, contest.id()).list().stream()
                .collect(Collectors.groupingBy(SolvedPart::participantId));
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
        Sql.executeForEach(
                "insert into outage_effects (outage_id, contest_id, account_id, deadline) values (?, ?, ?, ?)",
                missed.stream()
                        .map(one -> Sql.row(outage.id, contest.id(), one.participantId(), one.deadline()))
                        .toList());
        String message = OutageText.of(outage) + ", near your deadline in " + contest.title()
                + ". Its staff can see that you were affected, and can give you an extension.";
        Notices.send(
                missed.stream()
                        .map(one -> new Notice(one.participantId(), one.problemId(), message))
                        .toList(),
                outage.endedAt);
    }
}
