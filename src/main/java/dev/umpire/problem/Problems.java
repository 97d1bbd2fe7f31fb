package dev.umpire.problem;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.umpire.account.Caller;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.http.Page;
import dev.umpire.platform.http.Paging;
import dev.umpire.problemformat.PublicFile;
import io.quarkus.hibernate.orm.panache.Panache;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Looks up what a caller may see of a problem. */
@Singleton
public final class Problems {
    /** In characters: a statement and its samples are small as a rule, but may have megabytes. */
    private static final long KEPT_TEXT = 40_000_000;

    private final Cache<Long, Outline> outlines = Caffeine.newBuilder()
            .maximumWeight(KEPT_TEXT)
            .<Long, Outline>weigher((id, outline) -> outline.toString().length())
            .build();
    private final Owners owners;

    Problems(Owners owners) {
        this.owners = owners;
    }

    /** Of a revision that has passed. */
    public Outline outline(long revisionId) {
        Outline known = outlines.getIfPresent(revisionId);
        if (known != null) {
            return known;
        }
        // Loaded outside the cache's lock: others would wait there holding the connections that the loader needs.
        Outline loaded = Transactions.call(() -> {
            Revision revision = Revision.findById(revisionId);
            return revision.outline(Problem.<Problem>findById(revision.problemId).slug, StoredFile.namesIn(revisionId));
        });
        outlines.put(revisionId, loaded);
        return loaded;
    }

    /** The published revision, if everybody may see it. */
    public Outline published(String slug) {
        return visible(Optional.empty(), slug, null);
    }

    /**
     * The published revision. An owner may name any that has passed, and gets the newest while none is published.
     *
     * @param revision a query parameter
     */
    public Outline visible(Optional<Caller> caller, String slug, @Nullable String revision) {
        Optional<Integer> number = revisionNumber(revision);
        Problem problem = Transactions.call(() -> Problem.named(slug)).orElseThrow(() -> Problem.absent(slug));
        Optional<Outline> published = Optional.ofNullable(problem.publishedRevisionId)
                .map(this::outline)
                .filter(outline -> number.orElse(outline.revision()) == outline.revision());
        if (published.isPresent() && problem.visibility == Visibility.PUBLIC) {
            return published.get();
        }
        if (caller.filter(someone -> owners.owns(someone, problem.id)).isEmpty()) {
            throw Problem.absent(slug);
        }
        return published.orElseGet(() -> outline(Transactions.call(() -> unpublished(problem, number).id)));
    }

    private static Optional<Integer> revisionNumber(@Nullable String parameter) {
        if (parameter == null || parameter.isEmpty()) {
            return Optional.empty();
        }
        if (!parameter.matches("\\d{1,9}")) {
            throw Refusal.malformed("revision must be a revision's number, not " + Refusal.quote(parameter) + ".");
        }
        return Optional.of(Integer.parseInt(parameter));
    }

    private static Revision unpublished(Problem problem, Optional<Integer> number) {
        Revision revision = number.map(wanted -> Revision.of(problem, wanted))
                .or(() -> Revision.find(
                                "problemId = ?1 and status = ?2 order by number desc", problem.id, CheckStatus.PASSED)
                        .firstResultOptional())
                .orElseThrow(() -> Refusal.notFound("No revision of " + problem.slug + " has passed its check yet."));
        revision.requirePassed(problem.slug);
        return revision;
    }

    public boolean isPublished(Outline outline) {
        return Transactions.call(() -> Problem.count(
                        "id = ?1 and publishedRevisionId = ?2", outline.problemId(), outline.revisionId()))
                > 0;
    }

    /** Hidden ones too. */
    public List<Outline> allPublished() {
        return published(List.of(Visibility.values()));
    }

    /** Oldest problem first. */
    public List<Outline> allPublic() {
        return published(List.of(Visibility.PUBLIC));
    }

    private List<Outline> published(List<Visibility> visibilities) {
        List<Long> revisions = Transactions.call(() -> Panache.getSession()
                .createSelectionQuery("""
                        select publishedRevisionId from Problem
                        where publishedRevisionId is not null and visibility in :visibilities order by id""", Long.class)
                .setParameterList("visibilities", visibilities)
                .list());
        return revisions.stream().map(this::outline).toList();
    }

    public Page<Outline> list(Paging paging) {
        long after = paging.cursorOr(0);
        List<Outline> rest = allPublic().stream()
                .filter(outline -> outline.problemId() > after)
                .toList();
        return Page.of(rest, paging.size(), Outline::problemId);
    }

    StoredFile file(Outline problem, PublicFile.Kind kind, String name) {
        return problem.files().stream()
                .filter(file -> file.kind() == kind && file.name().equals(name))
                .findFirst()
                .map(file -> Transactions.call(() -> StoredFile.<StoredFile>findById(file.id())))
                .orElseThrow(() -> Refusal.notFound(problem.slug() + " has no file " + Refusal.quote(name) + "."));
    }
}
