package dev.umpire.grading.program;

import dev.umpire.judge.source.ProgramReport;
import dev.umpire.platform.StoredJson;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A program that has no judgement yet. Call its methods in a transaction. */
@Entity
@Table(name = "waiting_programs")
public class WaitingProgram extends PanacheEntityBase {
    @Id
    public long submissionId;

    public long accountId;

    /** How often judging it has failed by a fault of ours. */
    public int faults;

    public boolean started;

    /** A {@link ProgramReport} as JSON; null until it has been built. */
    public @Nullable String progress;

    static Optional<WaitingProgram> oldestOf(long accountId) {
        return find("accountId = ?1 order by submissionId", accountId).firstResultOptional();
    }

    /** It is only for show, so the commit does not wait for the disk. */
    public static void show(long submissionId, @Nullable ProgramReport progress) {
        getSession()
                .createNativeMutationQuery("set local synchronous_commit = off")
                .executeUpdate();
        update(
                "started = true, progress = ?1 where submissionId = ?2",
                progress == null ? null : StoredJson.write(progress),
                submissionId);
    }
}
