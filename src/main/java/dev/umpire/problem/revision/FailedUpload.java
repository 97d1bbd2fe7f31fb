package dev.umpire.problem.revision;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** The report of a revision whose problem was removed because none had passed. Only its uploader can read it. */
@Entity
@Table(name = "failed_uploads")
public class FailedUpload extends PanacheEntityBase {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    long id;

    long accountId;
    String slug;
    int number;

    /** A {@link StoredReport}. */
    String report;

    /** A {@code SimpleProblem} as JSON; null unless the package was made from one. */
    @Nullable
    String form;

    Instant createdAt;
}
