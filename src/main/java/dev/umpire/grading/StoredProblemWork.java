package dev.umpire.grading;

import dev.umpire.platform.Queries;
import dev.umpire.platform.Sql;
import dev.umpire.platform.storage.ContentStore;
import dev.umpire.problem.removal.ProblemUse;
import jakarta.annotation.Priority;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;

/** Keeps a problem from being deleted once somebody has worked on it. Its owners' own trials are deleted with it. */
@Singleton
@Priority(1)
record StoredProblemWork(ContentStore contents, StorageQuota quota) implements ProblemUse {
    /** What was done as a contest's student stays work, even if its author has become an owner since. */
    private static final String WORK = """
            select from (select participant_id, contest_id, by_staff from attempts where problem_id = ?1
                         union all select participant_id, contest_id, by_staff from submissions where problem_id = ?1) w
            where (w.contest_id is not null and not w.by_staff) or not (
                exists (select from owners where problem_id = ?1 and account_id = w.participant_id)
                or (exists (select from revisions where problem_id = ?1 and bundled)
                    and exists (select from accounts where id = w.participant_id and role = 'ADMIN')))""";

    private static final String OF_ITS_SUBMISSIONS =
            " where submission_id in (select id from submissions where problem_id = ?1)";
    private static final String OF_ITS_ATTEMPTS =
            " where attempt_id in (select id from attempts where problem_id = ?1)";
    private static final String OF_ITS_REJUDGES =
            " where rejudge_id in (select id from rejudges where problem_id = ?1)";
    private static final String OF_ITS_REVISIONS =
            " where revision_id in (select id from revisions where problem_id = ?1)";

    private static final List<String> CONTENTS = List.of(
            "select unnest(array[content_chunks, source_chunks]) from submissions where problem_id = ?1",
            "select unnest(array[input_chunks, answer_chunks]) from copied_cases" + OF_ITS_REVISIONS,
            "select printed_chunks from printouts" + OF_ITS_REVISIONS,
            "select answer_chunks from renewed_answers" + OF_ITS_REVISIONS);

    private static final List<String> STATEMENTS = List.of(
            "delete from printouts" + OF_ITS_REVISIONS,
            "delete from renewed_answers" + OF_ITS_REVISIONS,
            "delete from copied_cases" + OF_ITS_REVISIONS,
            "delete from proposals" + OF_ITS_REJUDGES,
            "delete from rejudged_points" + OF_ITS_REJUDGES,
            "delete from rejudged_full_scores" + OF_ITS_REJUDGES,
            "delete from part_results where judgement_id in (select id from judgements" + OF_ITS_SUBMISSIONS + ")",
            "delete from judgements" + OF_ITS_SUBMISSIONS,
            "delete from replays" + OF_ITS_SUBMISSIONS,
            "delete from submissions where problem_id = ?1",
            "delete from moves" + OF_ITS_ATTEMPTS,
            "delete from outage_effects" + OF_ITS_ATTEMPTS,
            "delete from attempts where problem_id = ?1",
            "delete from rejudges where problem_id = ?1",
            "delete from notices where problem_id = ?1");

    @Override
    public Optional<String> objection(long problemId) {
        if (Queries.exists(WORK, problemId)) {
            return Optional.of(
                    "Somebody other than its owners has worked on it. Archive it instead, which keeps their work.");
        }
        // A waiting program holds its sender's place in the queue, and only its judgement passes that on.
        return Queries.exists("select from waiting_programs" + OF_ITS_SUBMISSIONS, problemId)
                ? Optional.of("A program is still being judged on it. Try again in a moment.")
                : Optional.empty();
    }

    @Override
    public void erase(long problemId) {
        // Waits for the outputs and moves that are being stored.
        Sql.execute("select from attempts where problem_id = ? for update", problemId);
        quota.refund(problemId);
        CONTENTS.forEach(query -> contents.deleteAll(query, problemId));
        STATEMENTS.forEach(statement -> Queries.update(statement, problemId));
    }
}
