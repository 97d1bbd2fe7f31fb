package dev.umpire.grading.rejudge;

import dev.umpire.course.GradeChanged;
import java.util.List;

/** Writes the notices and log entries that describe a rejudge's effect on one contest, or on practice. */
record RejudgeReport(Rejudge rejudge, String slug, Effect effect) {
    List<GradeChanged.Affected> affected(List<Proposal> applied) {
        List<Proposal> here = ownOf(applied);
        boolean onlyFactors =
                !here.isEmpty() && here.stream().allMatch(one -> one.before().revision() == rejudge.revisionId);
        String cause =
                onlyFactors ? "The time limit of " + slug + " was changed" : "The problem " + slug + " was corrected";
        return effect.students().stream()
                .map(student -> new GradeChanged.Affected(
                        student.participantId(),
                        effect.contest() == null ? null : student.logDetail(name()),
                        new GradeChanged.Notice(rejudge.problemId, notice(cause, student))))
                .toList();
    }

    private String notice(String cause, Effect.OnStudent student) {
        String contest = effect.contest();
        Effect.Change points = student.points();
        StringBuilder text = new StringBuilder(
                cause + ", and your submissions" + (contest == null ? "" : " in " + contest) + " were rejudged. ");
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

    /** Returns the grade log's entry for the whole contest. */
    String summary(List<Proposal> applied) {
        List<Proposal> here = ownOf(applied);
        return name() + " changed " + here.stream().filter(Proposal::changes).count() + " of " + here.size()
                + " submissions."
                + (effect.fullScore().direction() == 0
                        ? ""
                        : " The full score went from " + effect.fullScore().inWords(" to ") + ".")
                + (effect.takesParts() ? "" : " The contest keeps its parts and their points.");
    }

    private List<Proposal> ownOf(List<Proposal> applied) {
        return applied.stream()
                .filter(proposal -> proposal.contestId() == effect.contestId())
                .toList();
    }

    private String name() {
        return "Rejudge " + rejudge.id + " of " + slug;
    }
}
