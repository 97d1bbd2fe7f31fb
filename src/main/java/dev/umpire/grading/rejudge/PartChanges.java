package dev.umpire.grading.rejudge;

import dev.umpire.contest.Contest;
import dev.umpire.contest.KeptRevisions;
import dev.umpire.course.GradeChanged;
import dev.umpire.problem.Outline;
import dev.umpire.problem.Problems;
import dev.umpire.problem.ScoringTasks;
import dev.umpire.problem.revision.GradeForecasts;
import dev.umpire.problem.revision.RevisionReplacing;
import dev.umpire.scoring.Task;
import jakarta.enterprise.event.Event;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * A running contest takes new parts and points as soon as they are published, without a rejudge. This class warns the
 * author of the effect on grades beforehand, and reports it to the grade log and the students afterwards.
 */
@Singleton
record PartChanges(
        KeptRevisions contests, Problems problems, ScoringTasks tasks, SheetSource sheets, Event<GradeChanged> changes)
        implements GradeForecasts {
    @Override
    public List<String> warnings(Outline published, Outline next) {
        List<String> warnings = new ArrayList<>();
        for (Contest contest : contests.following(next)) {
            SheetSource.Sheets work = sheets.inContest(contest.slug);
            Task task = tasks.of(contest.id, next, true);
            Effect effect = new Forecast(work, task, Map.of()).ofPublishing();
            boolean sameParts = published.partPoints().equals(next.partPoints());
            if (work.students().isEmpty() || (sameParts && effect.students().isEmpty())) {
                continue;
            }
            StringBuilder text = new StringBuilder("Publishing this changes the parts or points in " + contest.title
                    + ", where students have sent work. ");
            new TreeMap<>(task.mappingFrom(published.revisionId()).renamed())
                    .forEach((old, name) -> text.append(
                            task.parts().containsKey(name) ? "Work on " + old + " counts as " + name + ". " : ""));
            if (effect.fullScore().direction() != 0) {
                text.append("The full score goes from " + effect.fullScore().inWords(" to ") + ". ");
            }
            text.append("Grades that rise: " + count(effect, 1) + ". Grades that fall: " + count(effect, -1) + ".");
            if (contest.losesIfHidden(next.problemId())) {
                text.append(" If you publish it hidden, that contest loses the problem instead, and keeps its grades.");
            }
            warnings.add(text.toString());
        }
        for (Contest contest : contests.revealingNext(next.problemId())) {
            warnings.add("The contest " + contest.slug + " has closed, but an extension there runs until "
                    + contest.bounds().lastClose()
                    + ". If you publish this hidden before then, that student is still shown it, and judged by it.");
        }
        return warnings;
    }

    private static long count(Effect effect, int direction) {
        return effect.students().stream()
                .filter(student -> student.grade().direction() == direction)
                .count();
    }

    void announce(@Observes RevisionReplacing event) {
        Outline next = problems.outline(event.next().id);
        for (Contest contest : contests.following(next)) {
            Effect effect = new Forecast(sheets.inContest(contest.slug), tasks.of(contest.id, next, true), Map.of())
                    .ofPublishing();
            String cause = "Revision " + next.revision() + " of " + next.slug();
            String told = "The parts or points of " + next.slug() + " in " + contest.slug + " have changed. ";
            List<GradeChanged.Affected> affected = effect.students().stream()
                    .map(student -> new GradeChanged.Affected(
                            student.participantId(),
                            student.logDetail(cause),
                            new GradeChanged.Notice(next.problemId(), told + student.inWords(true))))
                    .toList();
            changes.fire(new GradeChanged(contest.logSubject(), event.by(), "publish", null, affected));
        }
    }
}
