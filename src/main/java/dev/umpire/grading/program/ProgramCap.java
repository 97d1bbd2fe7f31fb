package dev.umpire.grading.program;

import dev.umpire.account.Caller;
import dev.umpire.contest.Admissions;
import dev.umpire.contest.Allowance;
import dev.umpire.contest.Contest;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Sql;
import dev.umpire.problem.Outline;
import org.jspecify.annotations.Nullable;

/** Holds students to a contest's limit on programs. */
public final class ProgramCap {

    /** A program with a JE is not counted. One that does not compile is, or the count would tell a withheld verdict. */
    private static final String USED = """
            select count(*) from submissions s
            where (participant_id, problem_id, contest_id) = (?, ?, ?) and kind = 'PROGRAM' and not by_staff and id <> ?
              and not exists (select from judgements where submission_id = s.id and is_current and verdict = 'JE')""";

    private ProgramCap() {}

    /**
     * Returns how many more programs the caller may send for the problem, or null where there is no limit.
     *
     * @param admission null for practice
     * @param ignoredId a submission that is just being stored, or 0
     */
    public static @Nullable Long left(
            Caller caller, long problemId, Admissions.@Nullable Admission admission, long ignoredId) {
        Allowance allowance = admission == null ? null : admission.allowance();
        Integer most = allowance == null ? null : allowance.programs();
        if (admission == null || most == null) {
            return null;
        }
        long used = Sql.list(
                        USED,
                        row -> row.getLong(1),
                        caller.participantId(),
                        problemId,
                        admission.contest().id,
                        ignoredId)
                .get(0);
        return Math.max(0, most - used);
    }

    public static Refusal reached(Contest contest, Outline problem) {
        return Refusal.wrongState("You have sent all the programs that " + contest.title + " allows for "
                        + problem.slug() + ". Its staff can grant more.")
                .withCode("no_programs_left");
    }
}
