package dev.umpire.problem;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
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
        getSession()
                .createNativeMutationQuery("insert into problems (slug) values (?1) on conflict do nothing")
                .setParameter(1, slug)
                .executeUpdate();
        return getSession()
                .createNativeQuery("select * from problems where slug = ?1 for no key update", Problem.class)
                .setParameter(1, slug)
                .getSingleResult();
    }

    int nextRevisionNumber() {
        return getSession()
                .createNativeQuery(
                        "select coalesce(max(number), 0) + 1 from revisions where problem_id = ?1", Integer.class)
                .setParameter(1, id)
                .getSingleResult();
    }

    void publish(Revision revision) {
        publishedRevisionId = revision.id;
    }
}
