package dev.umpire.web.solving;

import dev.umpire.account.Caller;
import dev.umpire.account.OpenInExams;
import dev.umpire.contest.Contests;
import dev.umpire.grading.submission.SubmissionView;
import dev.umpire.grading.submission.Submissions;
import dev.umpire.judge.Verdict;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.http.Page;
import dev.umpire.platform.http.Paging;
import dev.umpire.problem.Problems;
import dev.umpire.problem.revision.Revisions;
import dev.umpire.web.Visit;
import dev.umpire.web.display.Titles;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The history of submissions, and its filter. */
@Path("/")
@OpenInExams
public class HistoryPages {
    @CheckedTemplate(basePath = "solving")
    static final class Templates {
        static native TemplateInstance submissions(
                Page<SubmissionView> page,
                Submissions.Filter filter,
                Lookup problem,
                Lookup contest,
                List<Verdict> verdicts,
                boolean ofOthers);
    }

    private final Submissions submissions;
    private final Problems problems;
    private final Revisions revisions;
    private final Contests contests;

    HistoryPages(Submissions submissions, Problems problems, Revisions revisions, Contests contests) {
        this.submissions = submissions;
        this.problems = problems;
        this.revisions = revisions;
        this.contests = contests;
    }

    @GET
    @Path("/submissions")
    public Response history(@Context Visit visit) {
        Caller me = visit.caller();
        Lookup problem = Lookup.of(
                visit.parameter("problem"),
                problemsFor(visit),
                slug -> findsAny(me, new Submissions.Filter(slug, null, null, null)));
        Lookup contest = Lookup.of(
                visit.parameter("contest"),
                Page.all(paging -> contests.list(visit.visitor(), null, paging)).stream()
                        .map(one -> new Lookup.Named(one.slug(), one.title()))
                        .toList(),
                slug -> findsAny(me, new Submissions.Filter(null, null, slug, null)));
        Submissions.Filter filter = new Submissions.Filter(
                problem.slug(), visit.parameter("user"), contest.slug(), visit.parameter("verdict"));
        Page<SubmissionView> page = problem.isSettled() && contest.isSettled()
                ? submissions.list(me, filter, visit.paging(50))
                : new Page<>(List.of(), null);
        boolean ofOthers = me.isInstructor()
                || !visit.parameter("user").isEmpty()
                || page.items().stream().anyMatch(one -> !one.username().equals(me.username()));
        return visit.page(Templates.submissions(page, filter, problem, contest, List.of(Verdict.values()), ofOthers));
    }

    private List<Lookup.Named> problemsFor(Visit visit) {
        Map<String, Lookup.Named> bySlug = new LinkedHashMap<>();
        problems.visibleTo(visit.visitor())
                .forEach(one -> bySlug.put(one.slug(), new Lookup.Named(one.slug(), one.title())));
        if (visit.caller().isInstructor()) {
            for (Revisions.OwnProblem own : Page.all(paging -> revisions.ownProblems(visit.caller(), paging))) {
                bySlug.computeIfAbsent(own.slug(), slug -> new Lookup.Named(slug, Titles.problem(visit, slug)));
            }
        }
        return List.copyOf(bySlug.values());
    }

    private boolean findsAny(Caller me, Submissions.Filter filter) {
        try {
            return !submissions.list(me, filter, Paging.of(1, null)).items().isEmpty();
        } catch (Refusal refusal) {
            if (refusal.status() != 404) {
                throw refusal;
            }
            return false;
        }
    }
}
