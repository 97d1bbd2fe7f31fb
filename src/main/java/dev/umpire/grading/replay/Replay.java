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

    /** The key of the job that is to run it. */
    public String batch;

    /** Null while it is pending. */
    @Enumerated(EnumType.STRING)
    public Replaying.@Nullable Finding finding;

    /** Null when the output was the same. */
    public @Nullable String detail;
}
