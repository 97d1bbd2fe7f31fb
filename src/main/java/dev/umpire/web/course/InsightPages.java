package dev.umpire.web.course;

import dev.umpire.account.Caller;
import dev.umpire.contest.ContestView;
import dev.umpire.contest.Contests;
import dev.umpire.course.Seat;
import dev.umpire.grading.counterexample.GroupHints;
import dev.umpire.insight.ClassView;
import dev.umpire.insight.Insights;
import dev.umpire.platform.Slugs;
import dev.umpire.problem.Owners;
import dev.umpire.web.Form;
import dev.umpire.web.Visit;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import java.util.Optional;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

/** How a class is doing: in a contest, a problem at a time, or in all the work on one problem. */
@Path("/")
public class InsightPages {
    @CheckedTemplate(basePath = "course")
    static final class Templates {
        /** The view is null for a contest that lists no problem. */
        static native TemplateInstance insight(@Nullable ContestView contest, @Nullable ClassView view, boolean owned);
    }

    private final Contests contests;
    private final Insights insights;
    private final Owners owners;
    private final GroupHints hints;

    InsightPages(Contests contests, Insights insights, Owners owners, GroupHints hints) {
        this.owners = owners;
        this.hints = hints;
        this.contests = contests;
        this.insights = insights;
    }

    @GET
    @Path("/contests/{slug}/insight")
    public Response inContest(@RestPath String slug, @Context Visit visit) {
        Caller me = visit.caller();
        ContestView contest = contests.get(visit.visitor(), slug);
        contest.role().require(Seat.ASSISTANT, "see how the class is doing");
        Optional<String> problem = Optional.of(visit.parameter("problem"))
                .filter(contest.problems()::contains)
                .or(() -> contest.problems().stream().findFirst());
        return visit.page(Templates.insight(
                contest,
                problem.map(chosen -> insights.of(me, chosen, slug)).orElse(null),
                problem.flatMap(chosen -> owners.owned(me, chosen)).isPresent()));
    }

    @GET
    @Path("/problems/{slug}/insight")
    public Response ofProblem(@RestPath String slug, @Context Visit visit) {
        return visit.page(Templates.insight(null, insights.of(visit.caller(), slug, null), true));
    }

    @POST
    @Path("/problems/{slug}/insight/hints")
    public Response hint(@RestPath String slug, @Context Visit visit) {
        Form form = visit.form();
        String contest = visit.parameter("contest");
        boolean removes = form.has("remove");
        if (removes) {
            hints.remove(visit.caller(), slug, form.text("key"));
        } else {
            hints.put(visit.caller(), slug, form.text("key"), form.text("hint"));
        }
        return visit.goTo(
                Slugs.isValid(contest)
                        ? "/contests/" + contest + "/insight?problem=" + slug
                        : "/problems/" + slug + "/insight",
                removes ? "The hint is removed." : "The hint is saved. All who fail on that input get it.");
    }
}
