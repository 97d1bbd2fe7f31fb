package dev.umpire.problem.catalog;

import dev.umpire.account.Caller;
import dev.umpire.platform.Sql;
import dev.umpire.platform.http.Page;
import dev.umpire.platform.http.Paging;
import dev.umpire.problem.Outline;
import dev.umpire.problem.Owners;
import dev.umpire.problem.Problems;
import dev.umpire.problem.ShownRevision;
import dev.umpire.problemformat.yaml.Classification;
import jakarta.inject.Singleton;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Lists the problems that a caller may see, the oldest first. */
@Singleton
public record Catalog(Problems problems, Owners owners, RunningContests contests) {
    public Page<CatalogEntry> search(Optional<Caller> caller, ProblemSearch search, Paging paging) {
        Predicate<CatalogEntry> wanted = search.filter();
        long after = paging.cursorOr(0);
        return Page.of(
                all(caller).stream()
                        .filter(entry -> entry.problem().problemId() > after)
                        .filter(wanted)
                        .limit(paging.size() + 1L)
                        .toList(),
                paging.size(),
                entry -> entry.problem().problemId());
    }

    /** The public problems and those that a contest shows the caller, archived or not. */
    public List<CatalogEntry> all(Optional<Caller> caller) {
        return entries(caller, problems.visibleTo(caller), archivedIds());
    }

    /** The public problems that are not archived. */
    public List<CatalogEntry> forPractice(Optional<Caller> caller) {
        return entries(caller, problems.allPublic(), archivedIds()).stream()
                .filter(entry -> !entry.archived())
                .toList();
    }

    public CatalogEntry entry(Optional<Caller> caller, ShownRevision shown) {
        Outline problem = shown.outline();
        return entries(caller, List.of(problem), shown.archived() ? List.of(problem.problemId()) : List.of())
                .get(0);
    }

    private List<CatalogEntry> entries(Optional<Caller> caller, List<Outline> outlines, List<Long> archived) {
        List<Long> classified = outlines.stream()
                .filter(problem -> !problem.classification().equals(Classification.NONE))
                .map(Outline::problemId)
                .toList();
        Set<Long> withheld =
                new HashSet<>(classified.isEmpty() ? Set.of() : contests.problemsAmong(classified, caller));
        caller.ifPresent(someone -> withheld.removeIf(id -> owners.owns(someone, id)));
        return outlines.stream()
                .map(problem -> new CatalogEntry(
                        problem,
                        withheld.contains(problem.problemId()) ? Classification.NONE : problem.classification(),
                        archived.contains(problem.problemId())))
                .toList();
    }

    private static List<Long> archivedIds() {
        return Sql.read("select id from problems where archived", row -> row.getLong(1));
    }
}
