package dev.umpire.grading.rejudge;

import static java.util.Objects.requireNonNull;

import dev.umpire.contest.Contest;
import dev.umpire.contest.KeptRevisions;
import dev.umpire.platform.Queries;
import dev.umpire.platform.Sql;
import dev.umpire.problem.Outline;
import dev.umpire.problem.Problems;
import dev.umpire.problem.ScoringTasks;
import dev.umpire.scoring.Slot;
import jakarta.inject.Singleton;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.LongPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Computes, stores and shows the effects of rejudges on grades. An open rejudge's effect is computed for each request.
 * An applied rejudge's effect is stored, because later work and new deadlines would give other numbers.
 */
@Singleton
record Effects(Problems problems, ScoringTasks tasks, SheetSource sheets, KeptRevisions contests) {
    /**
     * One student's change of points. For practice, the contest's id is 0 and the grades are null. The grades are also
     * null for a rejudge that an earlier version of Umpire applied.
     */
    private record StudentRow(
            long participantId,
            String username,
            long contestId,
            @Nullable String contest,
            BigDecimal before,
            BigDecimal after,
            @Nullable BigDecimal gradeBefore,
            @Nullable BigDecimal gradeAfter) {}

    private static final String STORED_STUDENTS = """
            select u.id, u.username, coalesce(e.contest_id, 0) as contest_id, k.slug, e.points_before, e.points_after,
                   e.grade_before, e.grade_after
            from rejudged_points e join accounts u on u.id = e.account_id left join contests k on k.id = e.contest_id
            where e.rejudge_id = ?1""";

    private static final String STORED_FULL_SCORES = """
            select k.slug, e.score_before, e.score_after
            from rejudged_full_scores e join contests k on k.id = e.contest_id where e.rejudge_id = ?1 order by k.id""";

    /**
     * Returns a forecast for practice and for each contest in which the rejudge covers a submission, in the order of
     * their ids. The contest that the rejudge names also gets one if it is on an older revision.
     */
    List<Forecast> forecasts(Rejudge rejudge, List<Proposal> proposals) {
        Outline revision = problems.outline(rejudge.revisionId);
        List<Forecast> forecasts = new ArrayList<>();
        SortedMap<Long, Map<Long, Proposal>> byContest = new TreeMap<>();
        for (Proposal proposal : proposals) {
            Map<Long, Proposal> inContest = byContest.computeIfAbsent(proposal.contestId(), id -> new HashMap<>());
            if (proposal.keptBecause() == null) {
                inContest.put(proposal.submissionId(), proposal);
            }
        }
        Long named = rejudge.contestId;
        if (named != null && contests.isBehind(named, rejudge.problemId)) {
            byContest.putIfAbsent(named, Map.of());
        }
        for (Map.Entry<Long, Map<Long, Proposal>> marks : byContest.entrySet()) {
            long contestId = marks.getKey();
            forecasts.add(new Forecast(
                    contestId == Slot.NO_CONTEST
                            ? sheets.inPractice(rejudge.problemId)
                            : sheets.inContest(Contest.<Contest>findById(contestId).slug),
                    tasks.of(contestId, revision, true),
                    marks.getValue()));
        }
        return forecasts;
    }

    /**
     * A grade includes work on other problems, so it is shown only for the contests that {@code showsGrades} accepts.
     */
    static RejudgeView.GradeChanges view(List<Effect> effects, LongPredicate showsGrades) {
        return new RejudgeView.GradeChanges(
                view(effects.stream().flatMap(Effects::rows), showsGrades),
                effects.stream()
                        .filter(effect -> effect.fullScore().direction() != 0)
                        .map(effect -> new RejudgeView.FullScoreChange(
                                requireNonNull(effect.contest()),
                                effect.fullScore().before(),
                                effect.fullScore().after()))
                        .toList());
    }

    private static Stream<StudentRow> rows(Effect effect) {
        boolean graded = effect.contest() != null;
        return effect.students().stream()
                .filter(student -> student.points().direction() != 0)
                .map(student -> new StudentRow(
                        student.participantId(),
                        student.username(),
                        effect.contestId(),
                        effect.contest(),
                        student.points().before(),
                        student.points().after(),
                        graded ? student.grade().before() : null,
                        graded ? student.grade().after() : null));
    }

    private static List<RejudgeView.StudentChange> view(Stream<StudentRow> rows, LongPredicate showsGrades) {
        return rows.sorted(Comparator.comparing(StudentRow::username, String.CASE_INSENSITIVE_ORDER)
                        .thenComparingLong(StudentRow::contestId))
                .map(row -> new RejudgeView.StudentChange(
                        row.username(),
                        row.contest(),
                        row.before(),
                        row.after(),
                        showsGrades.test(row.contestId()) ? row.gradeBefore() : null,
                        showsGrades.test(row.contestId()) ? row.gradeAfter() : null))
                .toList();
    }

    /** Reads the stored effect of a rejudge. The lists are empty unless it has been applied. */
    static RejudgeView.GradeChanges stored(long rejudgeId, LongPredicate showsGrades) {
        return new RejudgeView.GradeChanges(
                view(Queries.select(StudentRow.class, STORED_STUDENTS, rejudgeId).list().stream(), showsGrades),
                Queries.select(RejudgeView.FullScoreChange.class, STORED_FULL_SCORES, rejudgeId)
                        .list());
    }

    static void store(long rejudgeId, Effect effect) {
        Sql.executeForEach(
                "insert into rejudged_points values (?, ?, nullif(?, 0), ?, ?, ?, ?)",
                rows(effect)
                        .map(row -> Sql.row(
                                rejudgeId,
                                row.participantId(),
                                row.contestId(),
                                row.before(),
                                row.after(),
                                row.gradeBefore(),
                                row.gradeAfter()))
                        .toList());
        Effect.Change full = effect.fullScore();
        if (full.direction() != 0) {
            Sql.execute(
                    "insert into rejudged_full_scores values (?, ?, ?, ?)",
                    rejudgeId,
                    effect.contestId(),
                    full.before(),
                    full.after());
        }
    }
}
