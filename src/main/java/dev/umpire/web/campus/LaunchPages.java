package dev.umpire.web.campus;

import dev.umpire.account.Caller;
import dev.umpire.account.OpenInExams;
import dev.umpire.campus.launch.CourseSetup;
import dev.umpire.campus.launch.DeepLinks;
import dev.umpire.campus.launch.Launch;
import dev.umpire.campus.launch.Launches;
import dev.umpire.campus.launch.Ticket;
import dev.umpire.campus.platform.Invitations;
import dev.umpire.campus.platform.Lti;
import dev.umpire.campus.platform.Platform;
import dev.umpire.campus.platform.Platforms;
import dev.umpire.campus.platform.ToolKeys;
import dev.umpire.contest.ContestView;
import dev.umpire.contest.Contests;
import dev.umpire.platform.Instants;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.http.ClientAddresses;
import dev.umpire.standings.gradebook.OwnScores;
import dev.umpire.web.FieldLabels;
import dev.umpire.web.Form;
import dev.umpire.web.FromLms;
import dev.umpire.web.Href;
import dev.umpire.web.LmsFrame;
import dev.umpire.web.Visit;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.common.annotation.Blocking;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import java.util.function.UnaryOperator;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The routes of LTI, and the pages that an LMS shows in its frame. */
@Path("/")
@Blocking
@FromLms
@OpenInExams
public class LaunchPages {
    @CheckedTemplate(basePath = "campus")
    static final class Templates {
        static native TemplateInstance open(
                Ticket ticket,
                Launch launch,
                String title,
                @Nullable ContestView contest,
                OwnScores.@Nullable OwnScore score);

        static native TemplateInstance setUp(Ticket ticket, Launch launch, String slug, String error);

        static native TemplateInstance choose(Ticket ticket, Launch launch, DeepLinks.Choices choices);

        static native TemplateInstance chosen(DeepLinks.Answer answer);

        static native TemplateInstance registered(Platforms.PlatformView platform);
    }

    private static final String ENTER = "/lti/enter";

    private final Launches launches;
    private final CourseSetup setup;
    private final DeepLinks deepLinks;
    private final Invitations invitations;
    private final ToolKeys keys;
    private final Contests contests;
    private final OwnScores scores;
    private final ClientAddresses addresses;

    LaunchPages(
            Launches launches,
            CourseSetup setup,
            DeepLinks deepLinks,
            Invitations invitations,
            ToolKeys keys,
            Contests contests,
            OwnScores scores,
            ClientAddresses addresses) {
        this.launches = launches;
        this.setup = setup;
        this.deepLinks = deepLinks;
        this.invitations = invitations;
        this.keys = keys;
        this.contests = contests;
        this.scores = scores;
        this.addresses = addresses;
    }

    private static List<Platform> admit(Visit visit) {
        List<Platform> platforms = Platform.all();
        LmsFrame.admit(
                visit,
                platforms.stream()
                        .flatMap(platform -> platform.allOrigins().stream())
                        .distinct()
                        .toList());
        return platforms;
    }

    @GET
    @Path(Lti.KEYS)
    public Response keys() {
        return Response.ok(keys.published(), MediaType.APPLICATION_JSON).build();
    }

    @GET
    @Path(Lti.REGISTER)
    public Response register(@Context Visit visit) {
        Invitations.Invitation invitation = invitations.open(visit.parameter(Invitations.PARAMETER));
        LmsFrame.admit(visit, invitation.origins());
        return visit.page(Templates.registered(invitations.accept(
                invitation,
                visit.parameter("openid_configuration"),
                visit.parameter("registration_token"),
                visit.origin())));
    }

    @GET
    @Path(Lti.LOGIN)
    public Response beginByLink(@Context Visit visit) {
        return begin(visit, visit::parameter);
    }

    @POST
    @Path(Lti.LOGIN)
    public Response beginByForm(@Context Visit visit) {
        return begin(visit, name -> StringUtils.defaultIfEmpty(visit.form().text(name), visit.parameter(name)));
    }

    private Response begin(Visit visit, UnaryOperator<String> sent) {
        Launches.Begun begun = launches.begin(
                admit(visit),
                new Launches.Initiation(
                        sent.apply("iss"),
                        sent.apply("client_id"),
                        sent.apply("lti_deployment_id"),
                        sent.apply("login_hint"),
                        sent.apply("lti_message_hint")),
                addresses.of(visit.context().request()),
                visit.origin());
        LmsFrame.keepSecret(visit, begun.ticket().state(), begun.ticket().secret(), Launches.TO_FINISH);
        return visit.leaveFor(begun.authorization());
    }

    @POST
    @Path(Lti.LAUNCH)
    public CompletionStage<Response> launch(@Context Visit visit) {
        List<Platform> platforms = admit(visit);
        Form form = visit.form();
        String state = form.text("state");
        String error = StringUtils.defaultIfEmpty(form.text("error_description"), form.text("error"));
        return launches.accept(platforms, state, form.text("id_token"), error).thenApply(leadsIn -> {
            if (leadsIn && LmsFrame.isTab(visit, state)) {
                return visit.goTo(new Href(ENTER).with("state", state).text());
            }
            Ticket ticket = launches.ticketFor(state);
            return show(visit, launches.resume(platforms, ticket), ticket);
        });
    }

    private Response show(Visit visit, Launch launch, Ticket ticket) {
        Launch.Destination course = launch.course();
        if (course == null) {
            return visit.page(Templates.setUp(ticket, launch, CourseSetup.slugFor(launch), ""));
        }
        boolean seated = course.seats(launch.caller());
        return launch.message().wantsChoice() && seated
                ? visit.page(Templates.choose(ticket, launch, deepLinks.choices(launch)))
                : Transactions.call(
                        () -> summary(visit, launch, ticket, course.title(), seated ? course.contest() : null));
    }

    private Response summary(Visit visit, Launch launch, Ticket ticket, String courseTitle, @Nullable String slug) {
        ContestView contest = slug == null ? null : contests.get(Optional.of(launch.caller()), slug);
        return visit.page(Templates.open(
                ticket,
                launch,
                contest == null ? courseTitle : contest.title(),
                contest,
                contest == null || contest.yours() == null || visit.now().isBefore(contest.opensAt())
                        ? null
                        : scores.in(Optional.of(launch.caller()), contest)));
    }

    /** Admits a form of one of these pages, and returns its launch. */
    private Launch launchOf(Visit visit) {
        List<Platform> platforms = admit(visit);
        LmsFrame.requireOwnForm(visit);
        return launches.resume(platforms, ticketOf(visit));
    }

    private static Ticket ticketOf(Visit visit) {
        return new Ticket(visit.form().text("state"), visit.form().text("secret"));
    }

    @POST
    @Path("/lti/resume")
    public Response resume(@Context Visit visit) {
        return show(visit, launchOf(visit), ticketOf(visit));
    }

    @POST
    @Path("/lti/course")
    public Response makeCourse(@Context Visit visit) {
        Ticket ticket = ticketOf(visit);
        Launch launch = launchOf(visit);
        Form form = visit.form();
        try {
            setup.make(launch, form.required("slug"), form.text("title"), Instants.zone(form.text("time_zone")));
        } catch (Refusal refusal) {
            return visit.page(Templates.setUp(ticket, launch, form.text("slug"), FieldLabels.sentence(refusal)));
        }
        return show(visit, launchOf(visit), ticket);
    }

    @POST
    @Path("/lti/choice")
    public Response choose(@Context Visit visit) {
        Launch launch = launchOf(visit);
        List<String> chosen =
                visit.form().has("cancel") ? List.of() : visit.form().all("contest");
        return visit.page(Templates.chosen(deepLinks.choose(launch, chosen, visit.origin())));
    }

    @GET
    @Path(ENTER)
    public Response enterByCookie(@Context Visit visit) {
        String state = visit.parameter("state");
        Launch launch = launches.resume(Platform.all(), new Ticket(state, LmsFrame.secretOf(visit, state)));
        LmsFrame.forgetSecret(visit, state);
        return enter(visit, launch);
    }

    @POST
    @Path(ENTER)
    public Response enterByButton(@Context Visit visit) {
        return enter(visit, launchOf(visit));
    }

    private Response enter(Visit visit, Launch launch) {
        Caller me = launches.enter(launch, visit.visitor())
                .map(session -> visit.startSession(session, false))
                .orElseGet(visit::caller);
        Launch.Destination course = launch.course();
        if (course == null) {
            return visit.goTo(CourseLmsPages.choosing(launch));
        }
        Optional<String> assignment = Optional.ofNullable(course.contest()).map(contest -> "/contests/" + contest);
        String page = assignment.orElse("/courses/" + course.slug());
        if (!course.seats(me)) {
            return visit.goTo(
                    new Href(OidcPages.SIGN_INS).with("next", page).text(),
                    "Your seat in " + course.title()
                            + " belongs to an account with a password, or to a campus account. Prove that account below, this one time.");
        }
        return assignment.isPresent() || launch.namedContest().isEmpty()
                ? visit.goTo(page)
                : visit.goTo(
                        page,
                        "The LMS's link opens " + launch.namedContest()
                                + ", which is no assignment of this course. Staff can choose the assignment again in the LMS.");
    }
}
