package dev.umpire.web.course;

import dev.umpire.account.Caller;
import dev.umpire.account.PasswordLinks;
import dev.umpire.course.CourseView;
import dev.umpire.course.Courses;
import dev.umpire.course.link.JoinLinks;
import dev.umpire.course.link.StudentLinks;
import dev.umpire.course.roster.ConfirmedAccounts;
import dev.umpire.course.roster.RosterQueue;
import dev.umpire.course.roster.RosterReport;
import dev.umpire.course.roster.Rosters;
import dev.umpire.course.roster.Seats;
import dev.umpire.course.roster.StudentView;
import dev.umpire.course.rosterfile.Advice;
import dev.umpire.course.rosterfile.RosterField;
import dev.umpire.course.rosterfile.RosterFile;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Spreadsheets;
import dev.umpire.platform.http.Page;
import dev.umpire.platform.http.Paging;
import dev.umpire.platform.http.RawBody;
import dev.umpire.web.Form;
import dev.umpire.web.Forms;
import dev.umpire.web.Visit;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.common.annotation.Blocking;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletionStage;
import java.util.stream.Collectors;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

/** A course's students, and the ways to add some: a file, a link, or by hand. */
@Path("/")
@Blocking
public class RosterPages {
    /**
     * Password links that were just issued.
     *
     * @param csv the links with names and addresses, for a mail merge
     */
    public record Handout(String course, List<PasswordLinks.IssuedLink> links, String csv) {}

    @CheckedTemplate(basePath = "course")
    static final class Templates {
        static native TemplateInstance roster(
                CourseView course,
                Page<StudentView> students,
                boolean dropped,
                String search,
                List<StudentView> unconfirmed,
                Set<String> seated,
                List<Seats.Duplicate> duplicates,
                List<JoinLinks.JoinLinkView> joinLinks,
                List<RosterField> fields);

        static native TemplateInstance preview(RosterReport report, boolean again);

        static native TemplateInstance handout(Handout handout, @Nullable RosterReport report, List<String> needAdmin);
    }

    static String path(String slug) {
        return "/courses/" + slug + "/roster";
    }

    private final Courses courses;
    private final Rosters rosters;
    private final RosterQueue queue;
    private final Seats seats;
    private final JoinLinks joinLinks;
    private final StudentLinks studentLinks;
    private final Forms forms;

    RosterPages(
            Courses courses,
            Rosters rosters,
            RosterQueue queue,
            Seats seats,
            JoinLinks joinLinks,
            StudentLinks studentLinks,
            Forms forms) {
        this.courses = courses;
        this.rosters = rosters;
        this.queue = queue;
        this.seats = seats;
        this.joinLinks = joinLinks;
        this.studentLinks = studentLinks;
        this.forms = forms;
    }

    @GET
    @Path("/courses/{slug}/roster")
    public Response roster(@RestPath String slug, @Context Visit visit) {
        Caller me = visit.caller();
        boolean dropped = visit.parameter("dropped").equals("true");
        String search = visit.parameter("search");
        Page<StudentView> students =
                rosters.search(me, slug, dropped, search, Paging.largest(visit.parameter("after")));
        return visit.page(Templates.roster(
                courses.get(me, slug),
                students,
                dropped,
                search,
                students.items().stream()
                        .filter(student -> student.unconfirmed() != null)
                        .toList(),
                students.items().stream().map(StudentView::username).collect(Collectors.toSet()),
                seats.duplicates(me, slug),
                joinLinks.list(me, slug, visit.origin()).items(),
                List.of(RosterField.values())));
    }

    /** Previews a roster, or imports it if the button in a preview sent the form. */
    @POST
    @Path("/courses/{slug}/roster")
    @RawBody
    public CompletionStage<Response> replace(@RestPath String slug, @Context Visit visit) {
        rosters.admit(visit.caller(), slug);
        return forms.receiveLarge(
                visit,
                RosterFile.MOST_BYTES,
                () -> Refusal.tooLarge("The roster", RosterFile.MOST_BYTES),
                form -> queue.inTurn(() -> answer(slug, form, visit)));
    }

    private Response answer(String slug, Form form, Visit visit) {
        Form.Field file = form.file("roster").orElseThrow(() -> Refusal.invalid("Choose the roster's file."));
        // In the form, a hyphen says that a field has no column.
        Map<RosterField, String> columns =
                Rosters.chosenColumns(name -> form.text(name).strip().equals("-") ? "" : form.optional(name));
        RosterReport report = rosters.replace(
                visit.caller(),
                slug,
                RosterFile.read(file.bytes(), columns, Advice.FORM),
                new Rosters.ImportOptions(
                        form.has("apply") ? Rosters.Step.IMPORT_OR_PREVIEW : Rosters.Step.PREVIEW,
                        form.text("apply").equals("confirm") ? ConfirmedAccounts.ALL : ConfirmedAccounts.NONE,
                        Advice.FORM,
                        null,
                        visit.origin()));
        if (report.dryRun()) {
            return visit.fragment(Templates.preview(report, form.has("apply")));
        }
        return report.joinLinks().isEmpty()
                ? visit.goTo(
                        path(slug),
                        "The roster is imported: " + report.added() + " added, " + report.updated() + " updated, "
                                + report.dropped() + " dropped.")
                : visit.instead(Templates.handout(handout(visit, slug, report.joinLinks()), report, List.of()));
    }

    @POST
    @Path("/courses/{slug}/password-links")
    public Response issueMissingLinks(@RestPath String slug, @Context Visit visit) {
        StudentLinks.CourseLinks issued = studentLinks.issueMissing(visit.caller(), slug, visit.origin());
        return visit.instead(Templates.handout(handout(visit, slug, issued.joinLinks()), null, issued.needAdmin()));
    }

    @POST
    @Path("/courses/{slug}/roster/{username}/confirm")
    public Response confirm(@RestPath String slug, @RestPath String username, @Context Visit visit) {
        StudentView student = seats.confirm(visit.caller(), slug, username);
        return visit.goTo(path(slug), student.name() + " is enrolled as " + student.username() + ".");
    }

    @POST
    @Path("/courses/{slug}/roster/{username}/reject")
    public Response reject(@RestPath String slug, @RestPath String username, @Context Visit visit) {
        PasswordLinks.IssuedLink link = seats.reject(visit.caller(), slug, username, visit.origin());
        return visit.instead(Templates.handout(handout(visit, slug, List.of(link)), null, List.of()));
    }

    @POST
    @Path("/courses/{slug}/merges")
    public Response merge(@RestPath String slug, @Context Visit visit) {
        Form form = visit.form();
        StudentView student = seats.merge(
                visit.caller(),
                slug,
                form.required("into"),
                new Seats.MergeRequest(form.required("from"), form.optional("reason")));
        return visit.goTo(
                path(slug), "The accounts are merged. " + student.name() + " signs in as " + student.username() + ".");
    }

    private Handout handout(Visit visit, String slug, List<PasswordLinks.IssuedLink> links) {
        Map<String, StudentView> students =
                Page.all(paging -> rosters.list(visit.caller(), slug, false, paging)).stream()
                        .collect(Collectors.toMap(StudentView::username, student -> student));
        StringBuilder csv =
                new StringBuilder(Spreadsheets.row(List.of("username", "name", "email", "link"), List.of()));
        for (PasswordLinks.IssuedLink link : links) {
            Optional<StudentView> student = Optional.ofNullable(students.get(link.username()));
            csv.append(Spreadsheets.row(
                    List.of(
                            link.username(),
                            student.map(StudentView::name).orElse(""),
                            student.map(StudentView::email).orElse(""),
                            link.url()),
                    List.of()));
        }
        return new Handout(slug, links, csv.toString());
    }

    @POST
    @Path("/courses/{slug}/join-links")
    public Response makeJoinLink(@RestPath String slug, @Context Visit visit) {
        Form form = visit.form();
        joinLinks.make(
                visit.caller(),
                slug,
                new JoinLinks.JoinLinkRequest(
                        form.optional("section"),
                        form.optional("expires_at"),
                        courses.get(visit.caller(), slug).timeZone()),
                visit.origin());
        return visit.goTo(path(slug), "The join link is made. Copy it below, and give it to your class.");
    }

    @POST
    @Path("/courses/{slug}/join-links/{id}/revoke")
    public Response revokeJoinLink(@RestPath String slug, @RestPath long id, @Context Visit visit) {
        joinLinks.revoke(visit.caller(), slug, id);
        return visit.goTo(path(slug), "The join link is revoked.");
    }
}
