package dev.umpire.grading.failedcase;

import dev.umpire.platform.Transactions;
import dev.umpire.platform.storage.Content;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Embedded;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.hibernate.annotations.EmbeddedColumnNaming;
import org.hibernate.annotations.Immutable;
import org.jspecify.annotations.Nullable;

/** A copy of one of a revision's cases for programs. */
@Entity
@Immutable
@Table(name = "copied_cases")
public class CopiedCase extends PanacheEntityBase {
    /** A copy is not used for longer, because publishing can give a revision other drills under the same names. */
    static final Duration LIFETIME = Duration.ofHours(1);

    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    public long id;

    long revisionId;
    String name;
    Instant copiedAt;

    /** Whether it is a sample or a drill. */
    boolean isPublic;

    /** Why there is no such case. Null when there is an input and an answer. */
    @Nullable
    String failure;

    @Embedded
    @EmbeddedColumnNaming("input_%s")
    @Nullable
    Content input;

    @Embedded
    @EmbeddedColumnNaming("answer_%s")
    @Nullable
    Content answer;

    static Optional<CopiedCase> of(long revisionId, String name, Instant now) {
        return Transactions.call(() -> CopiedCase.<CopiedCase>find(
                        "revisionId = ?1 and name = ?2 and copiedAt > ?3", revisionId, name, now.minus(LIFETIME))
                .firstResultOptional());
    }
}
