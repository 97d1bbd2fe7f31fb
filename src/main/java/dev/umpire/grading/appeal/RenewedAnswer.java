package dev.umpire.grading.appeal;

import dev.umpire.platform.Transactions;
import dev.umpire.platform.storage.Content;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Embedded;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.util.Optional;
import org.hibernate.annotations.EmbeddedColumnNaming;
import org.hibernate.annotations.Immutable;
import org.jspecify.annotations.Nullable;

/** One revision's answer to a case that another revision generated. */
@Entity
@Immutable
@Table(name = "renewed_answers")
public class RenewedAnswer extends PanacheEntityBase {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    public long id;

    long caseId;
    long revisionId;

    /** Why the answer could not be computed. Null when there is an answer. */
    @Nullable
    String failure;

    @Embedded
    @EmbeddedColumnNaming("answer_%s")
    @Nullable
    Content answer;

    static Optional<RenewedAnswer> of(long caseId, long revisionId) {
        return Transactions.call(
                () -> RenewedAnswer.<RenewedAnswer>find("caseId = ?1 and revisionId = ?2", caseId, revisionId)
                        .firstResultOptional());
    }
}
