package dev.umpire.grading;

import dev.umpire.account.Caller;
import dev.umpire.contest.Admissions;
import dev.umpire.problem.ShownRevision;
import dev.umpire.scoring.Slot;
import jakarta.persistence.Embeddable;
import java.sql.ResultSet;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/**
 * For whom and where an attempt or a submission counts. It is decided when the attempt is opened or the program is sent.
 *
 * @param contestId null for practice
 * @param trialRevisionId null unless an owner is trying an unpublished revision, which then judges the work
 * @param byStaff whether the work is in a contest, but by its staff or by an owner of the problem
 */
@Embeddable
public record Placement(
        long participantId,
        long problemId,
        @Nullable Long contestId,
        @Nullable Long trialRevisionId,
        boolean byStaff) {
    /** The admission is null for practice. */
    public static Placement of(Caller caller, ShownRevision shown, Admissions.@Nullable Admission admission) {
        return new Placement(
                caller.participantId(),
                shown.outline().problemId(),
                admission == null ? null : admission.contest().id,
                shown.published() ? null : shown.outline().revisionId(),
                admission != null && admission.allowance() == null);
    }

    public static Placement read(ResultSet row) throws SQLException {
        return new Placement(
                row.getLong("participant_id"),
                row.getLong("problem_id"),
                row.getObject("contest_id", Long.class),
                row.getObject("trial_revision_id", Long.class),
                row.getBoolean("by_staff"));
    }

    /** Whether the work counts on boards and in grades. */
    public boolean earnsPoints() {
        return trialRevisionId == null && !byStaff;
    }

    /** Whether the caller did this work as a student of a contest. */
    public boolean isOwnWorkAsStudent(Caller caller) {
        return contestId != null && !byStaff && participantId == caller.participantId();
    }

    public Slot slot() {
        return new Slot(contestId == null ? Slot.NO_CONTEST : contestId, problemId);
    }
}
