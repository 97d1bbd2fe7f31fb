package dev.umpire.problem.pool;

import dev.umpire.platform.storage.Content;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Embedded;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import org.hibernate.annotations.EmbeddedColumnNaming;
import org.jspecify.annotations.Nullable;

/** One input with its answer. It is never deleted once it has been given out. */
@Entity
@Table(name = "cases")
public class Case extends PanacheEntityBase {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    public long id;

    public long revisionId;
    public String part;

    /** Secret: with the package, it gives the answer. */
    public long seed;

    boolean pooled;

    @Embedded
    @EmbeddedColumnNaming("input_%s")
    public Content input;

    @Embedded
    @EmbeddedColumnNaming("answer_%s")
    public Content answer;

    /** The judge's first line, which is all that a player is given. Null unless this is a game. */
    public @Nullable String opening;

    public boolean isGame() {
        return opening != null;
    }
}
