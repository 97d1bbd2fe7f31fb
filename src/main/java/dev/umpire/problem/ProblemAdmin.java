package dev.umpire.problem;

import dev.umpire.account.Caller;
import dev.umpire.account.Profile;
import dev.umpire.platform.Fields;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.http.Page;
import dev.umpire.platform.http.Paging;
import jakarta.enterprise.event.Event;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Locale;

/** What admins do with anybody's problem. Only owners see statements and solutions. */
@Singleton
public record ProblemAdmin(Owners owners, Event<ProblemHidden> hidings) {
    /** A problem as admins see it. A bundled one may have no owners. */
    public record ListedProblem(
            String slug, String title, boolean published, Visibility visibility, List<Profile> owners) {}

    private static final String MATCHING = """
            from Problem p where p.id > ?1 and (locate(?2, p.slug) > 0 or locate(?2, lower(%s)) > 0
                or exists (from Owner o join Account u on u.id = o.accountId
                           where o.problemId = p.id and locate(?2, lower(u.username)) > 0))
            order by p.id""".formatted(ProblemTitle.OF_P);

    /** Lists the problems with {@code search} in their slug, their title or an owner's username, oldest first. */
    public Page<ListedProblem> list(Caller caller, String search, Paging paging) {
        caller.requireAdmin("list everybody's problems");
        String wanted = Fields.line("search", search, 200).toLowerCase(Locale.ROOT);
        return Transactions.call(() -> {
            List<Problem> rows = Problem.<Problem>find(MATCHING, paging.cursorOr(0), wanted)
                    .range(0, paging.size())
                    .list();
            return Page.of(rows, paging.size(), problem -> problem.id).map(ProblemAdmin::view);
        });
    }

    public ListedProblem get(Caller caller, String slug) {
        caller.requireAdmin("look at somebody else's problem");
        return Transactions.call(() -> view(Problem.named(slug).orElseThrow(() -> Problem.absent(slug))));
    }

    /** Hides the problem from all but its owners and the contests that they listed it in. Only an owner can make it public again. */
    public ListedProblem hide(Caller caller, String slug) {
        caller.requireAdmin("hide somebody else's problem");
        return Transactions.call(() -> {
            Problem problem = owners.toAdminister(caller, slug);
            problem.hide(caller, hidings);
            return view(problem);
        });
    }

    private static ListedProblem view(Problem problem) {
        return new ListedProblem(
                problem.slug,
                ProblemTitle.of(problem.slug).orElse(problem.slug),
                problem.publishedRevisionId != null,
                problem.visibility,
                Owners.listOf(problem).items());
    }
}
