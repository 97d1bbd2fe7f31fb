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

/** The cached output of one of a revision's solutions on one case. */
@Entity
@Immutable
@Table(name = "printouts")
public class SolutionOutput extends PanacheEntityBase {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    long id;

    long caseId;
    long revisionId;
    String program;

    /** Empty when the solution failed. */
    @Embedded
    @EmbeddedColumnNaming("printed_%s")
    Content printed;
}
