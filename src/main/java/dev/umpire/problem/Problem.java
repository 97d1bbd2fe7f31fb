package dev.umpire.problem;

import dev.umpire.account.Caller;
import dev.umpire.platform.Queries;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Slugs;
import dev.umpire.platform.Sql;
import dev.umpire.problem.revision.PublicationHistory;
import dev.umpire.problem.revision.Revision;
import dev.umpire.problem.revision.RevisionReplacing;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.enterprise.event.Event;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import org.hibernate.annotations.NaturalId;
import org.jspecify.annotations.Nullable;

/** A slug, its owners and its revisions, of which at most one is published. */
@Entity
@Table(name = "problems")
public class Problem extends PanacheEntityBase {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    public long id;

    @NaturalId
    public String slug;

    /** Null while nothing is published. */
    public @Nullable Long publishedRevisionId;

    @Enumerated(EnumType.STRING)
    public Visibility visibility;

    /** An archived problem is in no list, and takes no new practice and no new contest. */
    public boolean archived;

    /** Counts publications, so that switching to another revision and back is noticed as a change. */
    public int publications;

    /** Random, and never shown. The seeds of the generated cases that programs are judged on follow from it. */
    @Column(updatable = false)
    public String caseSecret;

    public static Optional<Problem> named(String slug) {
        return Slugs.isValid(slug)
                ? getSession().bySimpleNaturalId(Problem.class).loadOptional(slug)
                : Optional.empty();
    }

    public static Refusal absent(String slug) {
        return Refusal.notFound(
                "There is no problem " + Refusal.quote(slug) + ". Look for it in the list of problems.");
    }

    /** The problem of this slug, made if there is none, and locked until the transaction ends. */
    public static Problem lock(String slug) {
        Optional<Problem> locked;
        do {
            Queries.update("insert into problems (slug) values (?1) on conflict do nothing", slug);
            // It may be deleted while this waits for its lock.
            locked = lockIfAny(slug);
        } while (locked.isEmpty());
        return locked.get();
    }

    public static Optional<Problem> lockIfAny(String slug) {
        return Slugs.isValid(slug)
                ? Queries.select(Problem.class, "select * from problems where slug = ?1 for no key update", slug)
                        .uniqueResultOptional()
                : Optional.empty();
    }

    /** Keeps the problem from being deleted until the transaction ends. Returns false if it has been deleted already. */
    public static boolean retain(long problemId) {
        return !Sql.list("select from problems where id = ? for key share", row -> true, problemId)
                .isEmpty();
    }

    /** Keeps publications and rejudges of the problem waiting until the transaction ends. */
    public static void lockShared(long problemId) {
        Sql.execute("select from problems where id = ? for share", problemId);
    }

    public int nextRevisionNumber() {
        return Queries.select(
                        Integer.class, "select coalesce(max(number), 0) + 1 from revisions where problem_id = ?1", id)
                .getSingleResult();
    }

    /** Reads only the id, the slug, what is published and whether it is archived, into a copy. Nearly every request asks, so it uses plain SQL. */
    static Optional<Problem> publicationOf(String slug) {
        Sql.RowReader<Problem> reader = row -> {
            Problem problem = new Problem();
            problem.id = row.getLong(1);
            problem.slug = slug;
            problem.publishedRevisionId = row.getObject(2, Long.class);
            problem.visibility = Visibility.valueOf(row.getString(3));
            problem.archived = row.getBoolean(4);
            return problem;
        };
        String query = "select id, published_revision_id, visibility, archived from problems where slug = ?";
        return Slugs.isValid(slug) ? Sql.read(query, reader, slug).stream().findFirst() : Optional.empty();
    }

    public boolean isPublished(Revision revision) {
        return Objects.equals(publishedRevisionId, revision.id);
    }

    public boolean isPublic() {
        return publishedRevisionId != null && visibility == Visibility.PUBLIC;
    }

    /** Publishes the revision. {@code by} is null for a bundled one. */
    public void publish(Revision revision, @Nullable Caller by, Instant now, Event<RevisionReplacing> replacements) {
        if (!isPublished(revision)) {
            if (publishedRevisionId != null) {
                replacements.fire(new RevisionReplacing(this, publishedRevisionId, revision, by, now));
            }
            publishedRevisionId = revision.id;
            publications++;
            PublicationHistory.add(revision, now);
        }
    }

    /** Call it before publishing another revision, whose title may be a secret. */
    public void hide(Caller by, Event<ProblemHidden> hidings) {
        if (isPublic()) {
            PublicationHistory.markLatestAsPublic(id);
            hidings.fire(new ProblemHidden(this, by));
        }
        visibility = Visibility.CONTEST;
    }
}
