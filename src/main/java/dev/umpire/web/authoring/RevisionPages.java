package dev.umpire.web.authoring;

import dev.umpire.account.Caller;
import dev.umpire.account.Profile;
import dev.umpire.contest.ContestView;
import dev.umpire.contest.Contests;
import dev.umpire.grading.rejudge.Rejudges;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.http.Downloads;
import dev.umpire.platform.http.Page;
import dev.umpire.platform.http.Paging;
import dev.umpire.platform.http.RawBody;
import dev.umpire.problem.Owners;
import dev.umpire.problem.Problem;
import dev.umpire.problem.Visibility;
import dev.umpire.problem.form.FormReport;
import dev.umpire.problem.removal.ProblemRemoval;
import dev.umpire.problem.revision.CheckStatus;
import dev.umpire.problem.revision.RevisionView;
import dev.umpire.problem.revision.Revisions;
import dev.umpire.problem.upload.DownloadNames;
import dev.umpire.problem.upload.Uploads;
import dev.umpire.problemformat.archive.PackageSource;
import dev.umpire.web.EditGuard;
import dev.umpire.web.Form;
import dev.umpire.web.Forms;
import dev.umpire.web.Version;
import dev.umpire.web.Visit;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.common.annotation.Blocking;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletionStage;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

/** A problem as its owners see it: revisions, their checks, publishing, and the owners themselves. */
@Path("/")
@Blocking
public class RevisionPages {
    @CheckedTemplate(basePath = "authoring")
    static final class Templates {
        static native TemplateInstance revisions(
                String slug,
                Page<RevisionView> revisions,
                Version version,
                List<Profile> owners,
                List<Rejudges.ListedRejudge> rejudges,
                List<ContestView> contests,
                boolean archived,
                @Nullable String objection);

        static native TemplateInstance revision(
                RevisionView revision, boolean fromForm, @Nullable Visibility current, Version version);

        static native TemplateInstance failedUpload(RevisionView revision, boolean fromForm);

        static native TemplateInstance progress(RevisionView revision);
    }

    static String path(String slug) {
        return "/problems/" + slug + "/revisions";
    }

    static String path(RevisionView revision) {
        return path(revision.problem()) + "/" + revision.revision();
    }

    private final Uploads uploads;
    private final Revisions revisions;
    private final Owners owners;
    private final Rejudges rejudges;
    private final Contests contests;
    private final ProblemRemoval removal;
    private final Forms forms;
    private final EditGuard edits;

    RevisionPages(
            Uploads uploads,
            Revisions revisions,
            Owners owners,
            Rejudges rejudges,
            Contests contests,
            ProblemRemoval removal,
            Forms forms,
            EditGuard edits) {
        this.uploads = uploads;
        this.revisions = revisions;
        this.owners = owners;
        this.rejudges = rejudges;
        this.contests = contests;
        this.removal = removal;
        this.forms = forms;
        this.edits = edits;
    }

    @POST
    @Path("/teach/upload")
    @RawBody
    public CompletionStage<Response> upload(@Context Visit visit) {
        uploads.admit(visit.caller());
        long limit = PackageSource.MOST_ZIP_BYTES;
        return forms.receiveLarge(visit, limit, () -> Refusal.tooLarge("The zip", limit), form -> {
            String slug = form.required("slug");
            return edits.save(visit, path(slug), () -> Version.ofValues(revisions.newest(visit.caller(), slug)), () -> {
                Form.Field zip = form.file("package").orElseThrow(() -> Refusal.invalid("Choose the package's zip."));
                return visit.goTo(path(uploads.add(visit.caller(), slug, zip.value()::open)));
            });
        });
    }

    @GET
    @Path("/problems/{slug}/revisions")
    public Response revisions(@RestPath String slug, @Context Visit visit) {
        Caller me = visit.caller();
        // Read the version first, so that it is never newer than the list.
        Version version = Version.ofValues(revisions.newest(me, slug));
        Page<RevisionView> page = revisions.list(me, slug, visit.paging(20));
        List<ContestView> listing = Page.all(paging -> contests.list(visit.visitor(), null, paging)).stream()
                .filter(contest -> contest.problems().contains(slug))
                .toList();
        return visit.page(Templates.revisions(
                slug,
                page,
                version,
                owners.list(me, slug).items(),
                rejudges.list(me, slug, Paging.of(20, null)).items(),
                listing,
                owners.toRead(me, slug).archived,
                removal.objection(me, slug).orElse(null)));
    }

    /** Shows a revision. While its check runs, the page polls its progress, and reloads at the end. */
    @GET
    @Path("/problems/{slug}/revisions/{n}")
    public Response revision(@RestPath String slug, @RestPath int n, @Context Visit visit) {
        Revisions.Detail detail = revisions.detail(visit.caller(), slug, n);
        RevisionView revision = detail.form() == null ? detail.view() : FormReport.of(detail.view());
        if (visit.wantsFragment()) {
            return revision.status() == CheckStatus.CHECKING
                    ? visit.fragment(Templates.progress(revision))
                    : visit.goTo(path(revision));
        }
        Problem problem = detail.problem();
        if (problem == null) {
            return visit.page(Templates.failedUpload(revision, detail.form() != null));
        }
        return visit.page(Templates.revision(
                revision,
                detail.form() != null,
                problem.publishedRevisionId == null ? null : problem.visibility,
                publication(problem)));
    }

    private static Version publication(Problem problem) {
        return Version.ofValues(problem.publishedRevisionId, problem.visibility);
    }

    @GET
    @Path("/problems/{slug}/revisions/{n}/package")
    public Response archive(@RestPath String slug, @RestPath int n, @Context Visit visit) {
        return Downloads.attachment(revisions.archive(visit.caller(), slug, n), DownloadNames.of(slug, n));
    }

    @POST
    @Path("/problems/{slug}/revisions/{n}/publish")
    public Response publish(@RestPath String slug, @RestPath int n, @Context Visit visit) {
        return edits.save(visit, path(slug), () -> publication(owners.toRead(visit.caller(), slug)), () -> {
            revisions.publish(
                    visit.caller(),
                    slug,
                    n,
                    new Revisions.Publication(visit.form().required("visibility")));
            return visit.goTo(path(slug), "Revision " + n + " is published. No stored verdict has changed.");
        });
    }

    @POST
    @Path("/problems/{slug}/owners")
    public Response addOwner(@RestPath String slug, @Context Visit visit) {
        String username = visit.form().required("username");
        owners.add(visit.caller(), slug, username);
        return visit.goTo(path(slug), username + " is an owner.");
    }

    @POST
    @Path("/problems/{slug}/owners/{username}/remove")
    public Response removeOwner(@RestPath String slug, @RestPath String username, @Context Visit visit) {
        owners.remove(visit.caller(), slug, username);
        return visit.goTo(
                username.equals(visit.caller().username()) ? "/teach" : path(slug),
                username + " is no longer an owner.");
    }

    @POST
    @Path("/problems/{slug}/revisions/{n}/recheck")
    public Response recheck(@RestPath String slug, @RestPath int n, @Context Visit visit) throws IOException {
        return visit.goTo(path(uploads.recheck(visit.caller(), slug, n)));
    }
}
