package dev.umpire.grading.hint;

import dev.umpire.platform.storage.Content;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Embedded;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import org.hibernate.annotations.EmbeddedColumnNaming;
import org.hibernate.annotations.Immutable;

/** What one of a revision's programs prints for a case. */
@Entity
@Immutable
@Table(name = "printouts")
public class Printout extends PanacheEntityBase {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    long id;

    long caseId;
    long revisionId;
    String program;

    /** Empty when it failed. */
    @Embedded
    @EmbeddedColumnNaming("printed_%s")
    Content printed;
}
