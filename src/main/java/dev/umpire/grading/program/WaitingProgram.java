package dev.umpire.grading.program;

import dev.umpire.judge.source.ProgramReport;
import dev.umpire.platform.Sql;
import dev.umpire.platform.StoredJson;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import org.jspecify.annotations.Nullable;

/** A queued or running program that has no judgement yet. */
@Entity
@Table(name = "waiting_programs")
public class WaitingProgram extends PanacheEntityBase {
    @Id
    public long submissionId;

    public long accountId;

    /** How many times judging has failed with an internal error. */
    public int faults;

    public boolean started;

    /** A {@link ProgramReport} as JSON. Null until the program has been built. */
    public @Nullable String progress;

    /** Stores the progress. It is only for display, so the commit does not wait for the disk. */
    static void saveProgress(long submissionId, @Nullable ProgramReport progress) {
        Sql.executeAnywhere("""
                update waiting_programs set started = true, progress = ?
                where submission_id = ? and set_config('synchronous_commit', 'off', true) = 'off'""", progress == null ? null : StoredJson.write(progress), submissionId);
    }
}
