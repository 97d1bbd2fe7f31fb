package dev.umpire.grading.rejudge;

import dev.umpire.account.Caller;
import dev.umpire.contest.Contest;
import dev.umpire.course.GradeLog;
import dev.umpire.grading.notice.Notice;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Tells students and the contests' logs what a rejudge did. Call it in the transaction that applies it. */
record Announcer(
        Rejudge rejudge,
        String slug,
        GradeLog log,
        Caller caller,
        @Nullable String reason,
        Instant now) {

    void notifyStudents(Effect effect) {
        for (Effect.OnStudent student : effect.students()) {
            Notice.send(student.accountId(), rejudge.problemId, message(student, effect.contest()), now);
        }
    }

    private String message(Effect.OnStudent student, @Nullable String contest) {
        Effect.Change points = student.points();
        StringBuilder text = new StringBuilder("The problem " + slug + " was corrected, and your submissions"
                + (contest == null ? "" : " in " + contest) + " were rejudged. ");
        if (points.direction() == 0) {
            return text + "A verdict changed, but your points did not.";
        }
        text.append(student.inWords(contest != null));
        if (points.direction() < 0 && student.lostVerdict()) {
            text.append(" Open a new attempt, or send a better program, to earn back what you lost.");
            text.append(contest == null ? "" : " If the contest has closed, ask its staff for an extension.");
        }
        return text.toString();
    }

    /** An entry for each student whose grade changed, and then one for the whole. */
    void writeLog(Effect effect, Proposals.InContest counts) {
        Contest contest = Contest.findById(effect.contestId());
        GradeLog.Subject subject = new GradeLog.Subject(contest.courseId, contest.id, contest.slug);
        String name = "Rejudge " + rejudge.id + " of " + slug;
        effect.byGradeChange()
                .forEach((change, students) -> log.addFor(
                        students, subject, caller, "rejudge", name + " changed the grade: " + change, reason));
        log.add(
                subject,
                caller,
                "rejudge",
                name + " changed " + counts.changed() + " of " + counts.covered() + " submissions."
                        + (effect.fullScore().direction() == 0
                                ? ""
                                : " The full score went from "
                                        + effect.fullScore().inWords(" to ") + ".")
                        + (effect.takesParts() ? "" : " The contest keeps its parts and their points."),
                reason);
    }
}
