package dev.umpire.grading.submission;

import dev.umpire.platform.Refusal;
import dev.umpire.platform.storage.Content;
import dev.umpire.run.language.Languages;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Embedded;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.Optional;
import org.hibernate.annotations.EmbeddedColumnNaming;
import org.hibernate.annotations.Immutable;
import org.jspecify.annotations.Nullable;

/** What was sent, and when. Never changed; pending until it has a judgement. */
@Entity
@Immutable
@Table(name = "submissions")
public class Submission extends PanacheEntityBase {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    public long id;

    public long accountId;
    public long attemptId;
    public Instant submittedAt;

    /** SHA-256 of the content, by which a retry is recognised. */
    public byte[] digest;

    @Embedded
    @EmbeddedColumnNaming("content_%s")
    public Content content;

    /** The program that made the output; null, like its name, when none was sent. */
    @Embedded
    @EmbeddedColumnNaming("source_%s")
    public @Nullable Content source;

    public @Nullable String sourceName;

    /** Null unless the content is a program. */
    public @Nullable String language;

    /** Null unless a program's sender gave one. */
    public @Nullable String retryKey;

    /** For a download of its content. */
    public String fileName() {
        return "submission-" + id
                + Optional.ofNullable(language)
                        .flatMap(Languages::ofCode)
                        .map(known -> known.extensions().get(0))
                        .orElse(".txt");
    }

    /** Refuses with 404 when none was sent. */
    public Content requireSource() {
        if (source == null) {
            throw Refusal.notFound("Submission " + id + " came without a source file.");
        }
        return source;
    }
}
