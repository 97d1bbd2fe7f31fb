package dev.umpire.grading.replay;

import dev.umpire.judge.source.Replaying;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import org.jspecify.annotations.Nullable;

/** The latest replay of the program that came with an output. */
@Entity
@Table(name = "replays")
public class Replay extends PanacheEntityBase {
    @Id
    public long submissionId;

    /** The key of the job that runs this replay. */
    public String batch;

    /** Null while the replay is pending. */
    @Enumerated(EnumType.STRING)
    public Replaying.@Nullable Finding finding;

    /** Why the replay differed or failed. Null when it printed the same output. */
    public @Nullable String detail;
}
