package dev.umpire.contest;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** More time for one student in one contest. */
@Entity
@Table(name = "extensions")
public class Extension extends PanacheEntityBase {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    public long id;

    public long contestId;
    public long accountId;

    /** Null when the start of the student's section, or else the contest's, applies. */
    @Nullable
    Instant startsAt;

    /** Null when the contest's deadline applies. */
    @Nullable
    Instant endsAt;

    /** Whether {@code endsAt} was before their section's or the contest's when it was set. */
    boolean shortens;

    BigDecimal timeFactor = BigDecimal.ONE;

    /** Null when none was given. */
    @Nullable
    String reason;

    static Optional<Extension> of(long contestId, long accountId) {
        return find("contestId = ?1 and accountId = ?2", contestId, accountId).firstResultOptional();
    }
}
