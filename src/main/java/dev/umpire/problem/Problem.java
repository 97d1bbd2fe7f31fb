package dev.umpire.problem;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.LockModeType;
import jakarta.persistence.Table;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A slug and its revisions, of which at most one is published. */
@Entity
@Table(name = "problems")
public class Problem extends PanacheEntityBase {
    private static final Pattern SLUG = Pattern.compile("[a-z0-9][a-z0-9_-]{0,63}");

    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    public long id;

    public String slug;

    /** Null while nothing is published. */
    public @Nullable Long publishedRevisionId;

    public static boolean isSlug(String text) {
        return SLUG.matcher(text).matches();
    }

    /** The problem of this slug, made if there is none, and locked until the transaction ends. */
    static Problem lock(String slug) {
        getEntityManager()
                .createNativeQuery("insert into problems (slug) values (?1) on conflict do nothing")
                .setParameter(1, slug)
                .executeUpdate();
        return find("slug", slug).withLock(LockModeType.PESSIMISTIC_WRITE).singleResult();
    }

    void publish(Revision revision) {
        publishedRevisionId = revision.id;
    }
}
