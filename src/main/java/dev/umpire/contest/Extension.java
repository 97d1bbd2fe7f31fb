package dev.umpire.contest;

import dev.umpire.scoring.Period;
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

    /** Null when the contest's deadline applies. */
    @Nullable
    Instant endsAt;

    /** Whether {@code endsAt} was before the contest's when it was set. */
    boolean shortens;

    BigDecimal timeFactor = BigDecimal.ONE;

    /** Null when none was given. */
    @Nullable
    String reason;

    static Optional<Extension> of(long contestId, long accountId) {
        return find("contestId = ?1 and accountId = ?2", contestId, accountId).firstResultOptional();
    }

    public Period.@Nullable OwnDeadline deadline() {
        return endsAt == null ? null : new Period.OwnDeadline(endsAt, shortens);
    }
}
