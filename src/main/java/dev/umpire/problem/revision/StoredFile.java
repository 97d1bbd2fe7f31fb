package dev.umpire.problem.revision;

import dev.umpire.platform.Queries;
import dev.umpire.platform.storage.Content;
import dev.umpire.problem.Outline;
import dev.umpire.problemformat.statement.PublicFile;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Embedded;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.util.List;
import org.hibernate.annotations.EmbeddedColumnNaming;
import org.hibernate.annotations.Immutable;

/** A file of a revision that students get: an attachment, or an image or the PDF of the statement or the editorial. */
@Entity
@Immutable
@Table(name = "public_files")
public class StoredFile extends PanacheEntityBase {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    public long id;

    public long revisionId;

    @Enumerated(EnumType.STRING)
    public PublicFile.Kind kind;

    public String name;
    public String mediaType;

    @Embedded
    @EmbeddedColumnNaming("content_%s")
    public Content content;

    public static List<Outline.FileName> namesIn(long revisionId) {
        return Queries.hql(
                        Outline.FileName.class,
                        "select id, kind, name from StoredFile where revisionId = ?1 order by id",
                        revisionId)
                .list();
    }
}
