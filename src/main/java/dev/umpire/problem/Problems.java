package dev.umpire.problem;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.umpire.account.Caller;
import dev.umpire.account.ExamScope;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Transactions;
import dev.umpire.problem.pool.PoolId;
import dev.umpire.problem.revision.CheckStatus;
import dev.umpire.problem.revision.PublicationHistory;
import dev.umpire.problem.revision.Revision;
import dev.umpire.problem.revision.StoredFile;
import dev.umpire.problemformat.statement.PublicFile;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Looks up what a caller may see of a problem. */
@Singleton
public final class Problems {
    /** The cache's size in characters. A statement and its samples are usually small, but may have megabytes. */
    private static final long KEPT_TEXT = 40_000_000;

    private final Cache<Long, Outline> outlines = Caffeine.newBuilder()
            .maximumWeight(KEPT_TEXT)
            .<Long, Outline>weigher((id, outline) -> outline.toString().length())
            .build();
    private final Owners owners;
    private final ProblemAccess access;

    Problems(Owners owners, ProblemAccess access) {
        this.owners = owners;
        this.access = access;
    }

    /** Returns the cached outline of a revision that has passed its check. */
    public Outline outline(long revisionId) {
        Outline known = outlines.getIfPresent(revisionId);
        if (known != null) {
            return known;
        }
        // Loaded outside the cache's lock: others would wait there holding the connections that the loader needs.
        Outline loaded = Transactions.call(() -> {
            Revision revision = Revision.<Revision>findByIdOptional(revisionId)
                    .orElseThrow(() -> Refusal.notFound("The problem has just been deleted."));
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
     * Returns the revision that the caller is shown, which is usually the published one. Owners, and the staff of a contest
     * that the problem is lent to, may name any that has passed, and get the newest while none is published. If the
     * problem is hidden, the students of a closed contest get the revision that they last saw.
     *
     * @param revision a query parameter
     */
    public Outline visible(Optional<Caller> caller, String slug, @Nullable String revision) {
        return shown(caller, slug, revision).outline();
    }

    /** Returns the {@link #visible} revision, with how it relates to the published one. */
    public ShownRevision shown(Optional<Caller> caller, String slug, @Nullable String revision) {
        Optional<Integer> number = revisionNumber(revision);
        Problem problem = Problem.publicationOf(slug).orElseThrow(() -> Problem.absent(slug));
        ExamScope exam = caller.map(Caller::exam).orElse(null);
        if (exam != null && !exam.problemIds().contains(problem.id)) {
            throw problem.isPublic() ? exam.shut() : Problem.absent(slug);
        }
        Predicate<Outline> asked = outline -> number.orElse(outline.revision()) == outline.revision();
        Optional<Outline> usual = Optional.ofNullable(problem.publishedRevisionId)
                .map(this::outline)
                .filter(asked);
        if (usual.isPresent() && problem.isPublic()) {
            return new ShownRevision(usual.get(), true, false, false, problem.archived);
        }
        ProblemAccess.Grant grant = grantTo(caller, problem)
                .orElseThrow(() -> caller.flatMap(someone -> access.obstacle(someone, problem.id))
                        .orElseGet(() -> Problem.absent(slug)));
        Outline outline = shownBy(grant, problem)
                .filter(asked)
                .or(() -> grant.reach() == ProblemAccess.Reach.EVERY_REVISION
                        ? Optional.of(outline(Transactions.call(() -> unpublished(problem, number).id)))
                        : Optional.empty())
                .orElseThrow(() -> Problem.absent(slug));
        boolean published = Objects.equals(problem.publishedRevisionId, outline.revisionId());
        return new ShownRevision(
                outline,
                published,
                !problem.isPublic(),
                !published && grant.reach() == ProblemAccess.Reach.PAST_REVISION,
                problem.archived);
    }

    private Optional<ProblemAccess.Grant> grantTo(Optional<Caller> caller, Problem problem) {
        return caller.flatMap(someone -> owners.owns(someone, problem.id)
                ? Optional.of(ProblemAccess.Grant.OF_ALL)
                : access.grant(someone, problem.id));
    }

    /** Returns what a grant shows somebody who names no revision. Empty while none is published. */
    private Optional<Outline> shownBy(ProblemAccess.Grant grant, Problem problem) {
        return grant.reach() == ProblemAccess.Reach.PAST_REVISION && !problem.isPublic()
                ? Optional.of(lastShown(problem, grant.until()))
                : Optional.ofNullable(problem.publishedRevisionId).map(this::outline);
    }

    private Outline lastShown(Problem problem, Instant until) {
        return outline(Transactions.call(() -> PublicationHistory.lastShown(problem.id, until)));
    }

    /** What the problem is called for the caller. Once it is hidden from them, that is its last public title. */
    public Optional<String> titleFor(Optional<Caller> caller, String slug) {
        return Transactions.call(() -> Problem.named(slug).flatMap(problem -> titleFor(caller, problem)));
    }

    private Optional<String> titleFor(Optional<Caller> caller, Problem problem) {
        if (problem.isPublic() || caller.filter(Caller::isAdmin).isPresent()) {
            return ProblemTitle.of(problem.slug);
        }
        Optional<ProblemAccess.Grant> grant = grantTo(caller, problem);
        if (grant.isEmpty()) {
            return PublicationHistory.lastPublic(problem.id).map(this::outline).map(Outline::title);
        }
        return grant.get().reach() == ProblemAccess.Reach.EVERY_REVISION
                ? ProblemTitle.of(problem.slug)
                : shownBy(grant.get(), problem).map(Outline::title);
    }

    private static Optional<Integer> revisionNumber(@Nullable String parameter) {
        if (parameter == null || parameter.isEmpty()) {
            return Optional.empty();
        }
        if (!parameter.matches("\\d{1,9}")) {
            throw Refusal.ofField(
                    400, "revision", "must be a revision's number, not " + Refusal.quote(parameter) + ".");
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

    /** Chooses the visibility when a request gives none. A first publication must not leak an exam or break an embargo. */
    public Visibility defaultVisibility(Problem problem, Revision revision, Instant now) {
        return problem.publishedRevisionId == null
                        && (revision.isUnderEmbargo(now) || access.isLentToUpcomingContest(problem.id))
                ? Visibility.CONTEST
                : problem.visibility;
    }

    /** Returns every published revision, including those of hidden problems. */
    public List<Outline> allPublished() {
        return published(problem -> true);
    }

    /** The pools that are kept full. */
    public List<PoolId> publishedPools() {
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
        return everyPublished()
                .filter(wanted)
                .map(problem -> outline(requireNonNull(problem.publishedRevisionId)))
                .toList();
    }

    private static Stream<Problem> everyPublished() {
        return Transactions.call(() -> Problem.<Problem>list("publishedRevisionId is not null order by id")).stream();
    }

    /** The public problems, and the hidden ones that a contest shows the caller. */
    public List<Outline> visibleTo(Optional<Caller> caller) {
        Map<Long, ProblemAccess.Grant> grants =
                caller.map(someone -> access.grants(someone)).orElse(Map.of());
        return everyPublished()
                .filter(problem -> problem.isPublic() || grants.containsKey(problem.id))
                .filter(problem -> caller.isEmpty() || caller.get().mayOpen(problem.id))
                .flatMap(problem ->
                        shownBy(grants.getOrDefault(problem.id, ProblemAccess.Grant.OF_PUBLISHED), problem).stream())
                .toList();
    }

    /** Returns those of these slugs that {@link #visibleTo} leaves out. For public problems it reads no contest. */
    public List<String> withheldFrom(Optional<Caller> caller, List<String> slugs) {
        List<Problem> hidden = slugs.stream()
                .flatMap(slug -> Problem.publicationOf(slug).stream())
                .filter(problem -> !problem.isPublic())
                .toList();
        Set<Long> granted = hidden.isEmpty()
                ? Set.of()
                : caller.map(access::grants).map(Map::keySet).orElse(Set.of());
        return hidden.stream()
                .filter(problem -> problem.publishedRevisionId == null || !granted.contains(problem.id))
                .map(problem -> problem.slug)
                .toList();
    }

    public StoredFile file(Outline problem, PublicFile.Kind kind, String name) {
        return problem.files().stream()
                .filter(file -> file.kind() == kind && file.name().equals(name))
                .findFirst()
                .map(file -> Transactions.call(() -> StoredFile.<StoredFile>findById(file.id())))
                .orElseThrow(() -> Refusal.notFound(problem.slug() + " has no file " + Refusal.quote(name) + "."));
    }
}
