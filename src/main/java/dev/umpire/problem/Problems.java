package dev.umpire.problem;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.umpire.account.Caller;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.http.Page;
import dev.umpire.platform.http.Paging;
import dev.umpire.problemformat.PublicFile;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Looks up what a caller may see of a problem. */
@Singleton
public final class Problems {
    /**
     * A revision that a caller may see.
     *
     * @param hidden whether the problem is not for everybody
     */
    public record Sight(Outline outline, boolean published, boolean hidden) {}

    /** In characters: a statement and its samples are small as a rule, but may have megabytes. */
    private static final long KEPT_TEXT = 40_000_000;

    private final Cache<Long, Outline> outlines = Caffeine.newBuilder()
            .maximumWeight(KEPT_TEXT)
            .<Long, Outline>weigher((id, outline) -> outline.toString().length())
            .build();
    private final Owners owners;
    private final Lending lending;

    Problems(Owners owners, Lending lending) {
        this.owners = owners;
        this.lending = lending;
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
     * The published revision. An owner, or the staff of a contest that it is lent to, may name any that has passed, and
     * gets the newest while none is published.
     *
     * @param revision a query parameter
     */
    public Outline visible(Optional<Caller> caller, String slug, @Nullable String revision) {
        return sight(caller, slug, revision).outline();
    }

    /** As {@link #visible}. */
    public Sight sight(Optional<Caller> caller, String slug, @Nullable String revision) {
        Optional<Integer> number = revisionNumber(revision);
        Problem problem = Transactions.call(() -> Problem.named(slug)).orElseThrow(() -> Problem.absent(slug));
        Optional<Outline> published = Optional.ofNullable(problem.publishedRevisionId)
                .map(this::outline)
                .filter(outline -> number.orElse(outline.revision()) == outline.revision());
        if (published.isPresent() && problem.isPublic()) {
            return new Sight(published.get(), true, false);
        }
        Lending.Reach reach = caller.map(someone -> owners.owns(someone, problem.id)
                        ? Lending.Reach.EVERY_REVISION
                        : Transactions.call(() -> lending.reach(someone, problem.id)))
                .orElse(Lending.Reach.NONE);
        if (reach == Lending.Reach.NONE || (published.isEmpty() && reach != Lending.Reach.EVERY_REVISION)) {
            throw Problem.absent(slug);
        }
        return new Sight(
                published.orElseGet(() -> outline(Transactions.call(() -> unpublished(problem, number).id))),
                published.isPresent(),
                !problem.isPublic());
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

    /** For a publication that names none. The first must not give away a coming exam. Call it in a transaction. */
    Visibility defaultVisibility(Problem problem) {
        return problem.publishedRevisionId == null && lending.isAwaited(problem.id)
                ? Visibility.CONTEST
                : problem.visibility;
    }

    /** Hidden ones too. */
    public List<Outline> allPublished() {
        return published(problem -> true);
    }

    /** The pools that are kept full. */
    List<PoolId> publishedPools() {
        return allPublished().stream()
                .filter(Outline::handsOutCases)
                .flatMap(outline -> outline.parts().stream())
                .filter(part -> part.inputs() == PartOutline.Inputs.GENERATED)
                .map(PartOutline::pool)
                .toList();
    }

    public List<Outline> allPublic() {
        return published(Problem::isPublic);
    }

    /** Oldest problem first. */
    private List<Outline> published(Predicate<Problem> wanted) {
        return Transactions.call(() -> Problem.<Problem>list("publishedRevisionId is not null order by id")).stream()
                .filter(wanted)
                .map(problem -> outline(requireNonNull(problem.publishedRevisionId)))
                .toList();
    }

    /** The public problems, and the hidden ones that a contest shows the caller. */
    public List<Outline> visibleTo(Optional<Caller> caller) {
        Set<Long> lent = caller.map(someone -> Transactions.call(() -> lending.lentTo(someone)))
                .orElse(Set.of());
        return published(problem -> problem.isPublic() || lent.contains(problem.id));
    }

    public Page<Outline> list(Optional<Caller> caller, Paging paging) {
        long after = paging.cursorOr(0);
        return Page.of(
                visibleTo(caller).stream()
                        .filter(problem -> problem.problemId() > after)
                        .toList(),
                paging.size(),
                Outline::problemId);
    }

    public StoredFile file(Outline problem, PublicFile.Kind kind, String name) {
        return problem.files().stream()
                .filter(file -> file.kind() == kind && file.name().equals(name))
                .findFirst()
                .map(file -> Transactions.call(() -> StoredFile.<StoredFile>findById(file.id())))
                .orElseThrow(() -> Refusal.notFound(problem.slug() + " has no file " + Refusal.quote(name) + "."));
    }
}
