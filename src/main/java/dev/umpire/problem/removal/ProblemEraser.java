package dev.umpire.problem.removal;

import dev.umpire.platform.Queries;
import dev.umpire.platform.Sql;
import dev.umpire.platform.storage.ContentStore;
import io.quarkus.arc.All;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import jakarta.transaction.Transactional.TxType;
import java.util.List;
import java.util.Optional;

/** Deletes a problem with all that is stored for it. It checks no rights. */
@Singleton
@Transactional(TxType.MANDATORY)
public final class ProblemEraser {
    private static final String OF_ITS_REVISIONS =
            " where revision_id in (select id from revisions where problem_id = ?1)";

    private static final List<String> CONTENTS = List.of(
            "select archive_chunks from revisions where problem_id = ?1",
            "select content_chunks from public_files" + OF_ITS_REVISIONS,
            "select unnest(array[input_chunks, answer_chunks]) from cases" + OF_ITS_REVISIONS);

    /** The first also tells the boards. The pools go with their revisions. */
    private static final List<String> STATEMENTS = List.of(
            "update problems set published_revision_id = null where id = ?1",
            "delete from cases" + OF_ITS_REVISIONS,
            "delete from drills" + OF_ITS_REVISIONS,
            "delete from public_files" + OF_ITS_REVISIONS,
            "delete from samples" + OF_ITS_REVISIONS,
            "delete from parts" + OF_ITS_REVISIONS,
            "delete from first_release_revisions" + OF_ITS_REVISIONS,
            "delete from publications where problem_id = ?1",
            "delete from revisions where problem_id = ?1",
            "delete from owners where problem_id = ?1",
            "delete from problems where id = ?1");

    private final List<ProblemUse> uses;
    private final ContentStore contents;

    ProblemEraser(@All List<ProblemUse> uses, ContentStore contents) {
        this.uses = uses;
        this.contents = contents;
    }

    Optional<String> objection(long problemId) {
        return uses.stream().flatMap(use -> use.objection(problemId).stream()).findFirst();
    }

    /** Deletes the problem, or else returns why it cannot. */
    public Optional<String> eraseUnlessUsed(long problemId) {
        Sql.execute("select from problems where id = ? for update", problemId);
        Optional<String> objection = objection(problemId);
        if (objection.isEmpty()) {
            // Waits for the cases and drills that are being stored, and admits no others.
            Sql.execute("select from revisions where problem_id = ? for update", problemId);
            uses.forEach(use -> use.erase(problemId));
            CONTENTS.forEach(query -> contents.deleteAll(query, problemId));
            STATEMENTS.forEach(statement -> Queries.update(statement, problemId));
        }
        return objection;
    }
}
