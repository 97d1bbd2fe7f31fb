package dev.umpire.web.course;

import dev.umpire.account.Caller;
import dev.umpire.contest.ContestEditor;
import dev.umpire.contest.ContestRequest;
import dev.umpire.contest.ContestView;
import dev.umpire.contest.Contests;
import dev.umpire.course.CourseView;
import dev.umpire.course.Courses;
import dev.umpire.course.Seat;
import dev.umpire.judge.source.TimeFactor;
import dev.umpire.platform.http.Page;
import dev.umpire.problem.AvailableLanguages;
import dev.umpire.problem.LanguageRules;
import dev.umpire.problem.Outline;
import dev.umpire.problem.Problems;
import dev.umpire.problem.Visibility;
import dev.umpire.problem.catalog.Catalog;
import dev.umpire.problem.catalog.CatalogEntry;
import dev.umpire.problem.revision.Revisions;
import dev.umpire.run.language.Language;
import dev.umpire.run.language.Languages;
import dev.umpire.standings.gradebook.PolicyPreviews;
import dev.umpire.web.EditGuard;
import dev.umpire.web.Version;
import dev.umpire.web.Visit;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

/** Making, changing, thawing and deleting a contest. */
@Path("/")
public class ContestSettingsPages {
    /** A problem that the form offers; the remark is empty for a public one. */
    public record ProblemChoice(String slug, String title, String remark, boolean listed) {}

    /**
     * A language that the form offers.
     *
     * @param factor the contest's own; null if it sets none
     * @param usualFactor the description's
     * @param runs whether some worker runs it now
     */
    public record LanguageChoice(
            String code,
            String name,
            boolean listed,
            @Nullable BigDecimal factor,
            BigDecimal usualFactor,
            boolean runs) {}

    @CheckedTemplate(basePath = "course")
    static final class Templates {
        static native TemplateInstance contestForm(
                @Nullable ContestView contest,
                @Nullable CourseView course,
                String zone,
                List<ProblemChoice> offers,
                List<LanguageChoice> languages,
                ContestOptions options);
    }

    private final Contests contests;
    private final ContestEditor editor;
    private final Courses courses;
    private final Problems problems;
    private final Catalog catalog;
    private final Revisions revisions;
    private final EditGuard edits;
    private final PolicyPreviews previews;
    private final AvailableLanguages available;

    ContestSettingsPages(
            Contests contests,
            ContestEditor editor,
            Courses courses,
            Problems problems,
            Catalog catalog,
            Revisions revisions,
            EditGuard edits,
            AvailableLanguages available,
            PolicyPreviews previews) {
        this.previews = previews;
        this.contests = contests;
        this.editor = editor;
        this.courses = courses;
        this.catalog = catalog;
        this.problems = problems;
        this.revisions = revisions;
        this.edits = edits;
        this.available = available;
    }

    @GET
    @Path("/teach/new-contest")
    public Response blank(@Context Visit visit) {
        Caller me = visit.caller();
        Courses.requireTeaching(me, "make a contest");
        CourseView course = visit.parameter("course").isEmpty() ? null : courses.get(me, visit.parameter("course"));
        return visit.page(Templates.contestForm(
                null,
                course,
                course == null ? "UTC" : course.timeZone(),
                offers(me, List.of(), List.of()),
                languageChoices(LanguageRules.NONE),
                ContestOptions.ofNew(!visit.parameter("exam").isEmpty(), sectionsOf(me, course))));
    }

    @POST
    @Path("/teach/new-contest")
    public Response add(@Context Visit visit) {
        ContestView contest = editor.add(
                visit.caller(), visit.form().required("slug"), new ContestForm(visit.form(), null).request());
        return visit.goTo("/contests/" + contest.slug(), contest.title() + " is made.");
    }

    @GET
    @Path("/contests/{slug}/settings")
    public Response settings(@RestPath String slug, @Context Visit visit) {
        Caller me = visit.caller();
        ContestView contest = toChange(visit, slug);
        CourseView course = contest.course() == null ? null : courses.get(me, contest.course());
        return visit.page(Templates.contestForm(
                contest,
                course,
                contest.timeZone(),
                offers(me, contest.problems(), editor.returnable(me, slug)),
                languageChoices(contest.languageRules()),
                ContestOptions.of(contest, sectionsOf(me, course))));
    }

    private Map<String, Long> sectionsOf(Caller me, @Nullable CourseView course) {
        return course == null ? Map.of() : courses.sections(me, course.slug());
    }

    /** Offers the server's languages, and any other that the contest names, so that saving the form loses none. */
    private List<LanguageChoice> languageChoices(LanguageRules rules) {
        Set<String> codes = new LinkedHashSet<>();
        Languages.offered().forEach(language -> codes.add(language.code()));
        codes.addAll(rules.languages());
        codes.addAll(rules.timeFactors().keySet());
        List<LanguageChoice> choices = new ArrayList<>();
        for (String code : codes) {
            Optional<Language> known = Languages.ofCode(code);
            choices.add(new LanguageChoice(
                    code,
                    known.map(Language::name).orElse(code),
                    rules.languages().contains(code),
                    rules.timeFactors().get(code),
                    known.map(TimeFactor::of).orElse(TimeFactor.ONE).value(),
                    known.filter(available::has).isPresent()));
        }
        return choices;
    }

    /** Offers the listed problems in their order, then those once listed, the caller's own, and the public ones. */
    private List<ProblemChoice> offers(Caller me, List<String> listed, List<String> returnable) {
        Map<String, String> titles =
                problems.allPublished().stream().collect(Collectors.toMap(Outline::slug, Outline::title));
        Map<String, ProblemChoice> offers = new LinkedHashMap<>();
        listed.forEach(slug -> offers.put(slug, new ProblemChoice(slug, slug, "somebody else's", true)));
        returnable.forEach(slug -> offers.put(slug, new ProblemChoice(slug, slug, "somebody else's", false)));
        List<Revisions.OwnProblem> owned =
                me.isInstructor() ? Page.all(paging -> revisions.ownProblems(me, paging)) : List.of();
        for (Revisions.OwnProblem own : owned) {
            if (own.archived() && !offers.containsKey(own.slug())) {
                continue;
            }
            String remark = own.published() == null
                    ? "not published yet"
                    : own.visibility() == Visibility.CONTEST ? "hidden until the start" : "";
            offers.put(
                    own.slug(),
                    new ProblemChoice(
                            own.slug(),
                            titles.getOrDefault(own.slug(), own.slug()),
                            remark,
                            listed.contains(own.slug())));
        }
        catalog.all(Optional.empty()).stream()
                .filter(entry ->
                        !entry.archived() || offers.containsKey(entry.problem().slug()))
                .map(CatalogEntry::problem)
                .forEach(open -> offers.put(
                        open.slug(), new ProblemChoice(open.slug(), open.title(), "", listed.contains(open.slug()))));
        return List.copyOf(offers.values());
    }

    @POST
    @Path("/contests/{slug}/settings")
    public Response change(@RestPath String slug, @Context Visit visit) {
        Caller me = visit.caller();
        return edits.save(visit, "/contests/" + slug + "/settings", () -> Version.of(toChange(visit, slug)), () -> {
            ContestRequest request = new ContestForm(visit.form(), toChange(visit, slug)).request();
            return PolicyConfirmation.before(visit, request, () -> previews.ofContest(me, slug, request), () -> {
                editor.put(me, slug, request);
                return visit.goTo("/contests/" + slug, "The settings are saved.");
            });
        });
    }

    private ContestView toChange(Visit visit, String slug) {
        ContestView contest = contests.get(visit.visitor(), slug);
        contest.role().require(Seat.INSTRUCTOR, "change a contest");
        return contest;
    }

    @POST
    @Path("/contests/{slug}/thaw")
    public Response thaw(@RestPath String slug, @Context Visit visit) {
        editor.thaw(visit.caller(), slug, new ContestEditor.Reason(null));
        return visit.goTo("/contests/" + slug + "/leaderboard", "The freeze is over.");
    }

    @POST
    @Path("/contests/{slug}/delete")
    public Response delete(@RestPath String slug, @Context Visit visit) {
        ContestView contest = contests.get(Optional.of(visit.caller()), slug);
        String course = contest.course();
        editor.delete(visit.caller(), slug, null);
        return visit.goTo(course == null ? "/teach" : "/courses/" + course, contest.title() + " is deleted.");
    }
}
