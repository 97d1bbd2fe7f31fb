package dev.umpire.grading.submission;

import dev.umpire.grading.Placement;
import dev.umpire.grading.attempt.Attempt;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.storage.Content;
import dev.umpire.problem.pool.Case;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Embedded;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import org.hibernate.annotations.EmbeddedColumnNaming;
import org.hibernate.annotations.Immutable;
import org.jspecify.annotations.Nullable;

/** What was sent, and when. Only the {@link SubmissionWriter} stores one. It is pending until it has a judgement. */
@Entity
@Immutable
@Table(name = "submissions")
public class Submission extends PanacheEntityBase {
    @Id
    public long id;

    /** The account that sent it. */
    public long accountId;

    @Embedded
    public Placement placement;

    public Instant submittedAt;

    @Embedded
    @EmbeddedColumnNaming("content_%s")
    public Content content;

    /** The program that came with an output. It and its name are null when none was sent. */
    @Embedded
    @EmbeddedColumnNaming("source_%s")
    public @Nullable Content source;

    public @Nullable String sourceName;

    /** Null unless a program's sender gave one. */
    public @Nullable String retryKey;

    private String kind;
    private @Nullable Long attemptId;
    private @Nullable String part;
    private @Nullable String language;

    public Kind kind() {
        return Kind.of(kind, attemptId, part, language);
    }

    /** Reads the case that an output or a game answers. */
    public Case givenCase() {
        return Transactions.call(() -> Case.findById(Attempt.<Attempt>findById(attemptId).caseId));
    }

    /** Refuses with 404 when no program came with it. */
    public Content requireSource() {
        if (source == null) {
            throw Refusal.notFound("Submission " + id + " came without a source file.");
        }
        return source;
    }
}
