package dev.umpire.problem;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.http.Page;
import dev.umpire.platform.http.Paging;
import io.quarkus.hibernate.orm.panache.Panache;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;

/** Looks up what is published. */
@Singleton
public final class Problems {
    private final Cache<Long, Outline> outlines =
            Caffeine.newBuilder().maximumSize(2000).build();

    public Outline outline(long revisionId) {
        Outline known = outlines.getIfPresent(revisionId);
        if (known != null) {
            return known;
        }
        // Loaded outside the cache's lock: others would wait there holding the connections that the loader needs.
        Outline loaded = Transactions.call(() -> {
            Revision revision = Revision.findById(revisionId);
            return revision.outline(Problem.<Problem>findById(revision.problemId).slug);
        });
        outlines.put(revisionId, loaded);
        return loaded;
    }

    public Outline published(String slug) {
        Optional<Problem> problem = Problem.isSlug(slug)
                ? Transactions.call(() -> Problem.find("slug", slug).firstResultOptional())
                : Optional.empty();
        return problem.map(found -> found.publishedRevisionId)
                .map(this::outline)
                .orElseThrow(() -> Refusal.notFound(
                        "There is no problem " + Refusal.quote(slug) + ". Look for it in the list of problems."));
    }

    /** Oldest problem first. */
    public List<Outline> allPublished() {
        List<Long> revisions = Transactions.call(() -> Panache.getSession()
                .createSelectionQuery(
                        "select publishedRevisionId from Problem where publishedRevisionId is not null order by id",
                        Long.class)
                .list());
        return revisions.stream().map(this::outline).toList();
    }

    public Page<Outline> list(Paging paging) {
        long after = paging.cursorOr(0);
        List<Outline> rest = allPublished().stream()
                .filter(outline -> outline.problemId() > after)
                .toList();
        return Page.of(rest, paging.size(), Outline::problemId);
    }
}
