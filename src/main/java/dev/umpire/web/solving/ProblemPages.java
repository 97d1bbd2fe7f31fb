package dev.umpire.web.solving;

import dev.umpire.account.OpenInExams;
import dev.umpire.contest.Announcements;
import dev.umpire.contest.ContestView;
import dev.umpire.grading.draft.Drafts;
import dev.umpire.grading.program.Programs;
import dev.umpire.grading.submission.Submission;
import dev.umpire.grading.submission.Submissions;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.http.Downloads;
import dev.umpire.platform.storage.ContentStore;
import dev.umpire.problem.AvailableLanguages;
import dev.umpire.problem.LanguageOffer;
import dev.umpire.problem.LanguageRules;
import dev.umpire.problem.Outline;
import dev.umpire.problem.Owners;
import dev.umpire.problem.ProblemView;
import dev.umpire.problem.Problems;
import dev.umpire.problem.ShownRevision;
import dev.umpire.problem.catalog.Catalog;
import dev.umpire.problem.revision.FileAddresses;
import dev.umpire.problem.revision.StoredFile;
import dev.umpire.problemformat.statement.PublicFile;
import dev.umpire.web.Visit;
import dev.umpire.web.display.StatementHtml;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

/** A problem's page, and the files that it shows or offers. */
@Path("/")
@OpenInExams
public class ProblemPages {
    @CheckedTemplate(basePath = "solving")
    static final class Templates {
        static native TemplateInstance problem(
                ProblemView problem,
                List<StatementHtml.Passage> passages,
                Panel panel,
                LanguageMenu menu,
                Map<String, Drafts.DraftView> drafts,
                @Nullable Mending mending,
                List<Announcements.AnnouncementView> announcements,
                ShownRevision shown,
                boolean owned);
    }

    private final Problems problems;
    private final Catalog catalog;
    private final Owners owners;
    private final Panels panels;
    private final Announcements announcements;
    private final ContentStore contents;
    private final Submissions submissions;
    private final AvailableLanguages available;
    private final Drafts drafts;

    ProblemPages(
            Problems problems,
            Catalog catalog,
            Owners owners,
            Panels panels,
            Announcements announcements,
            ContentStore contents,
            Submissions submissions,
            AvailableLanguages available,
            Drafts drafts) {
        this.drafts = drafts;
        this.available = available;
        this.submissions = submissions;
        this.problems = problems;
        this.catalog = catalog;
        this.owners = owners;
        this.panels = panels;
        this.announcements = announcements;
        this.contents = contents;
    }

    @GET
    @Path("/problems/{slug}")
    public Response problem(@RestPath String slug, @Context Visit visit) throws IOException {
        ProblemQuery query = ProblemQuery.of(slug, visit);
        ShownRevision shown = problems.shown(visit.visitor(), slug, query.revision());
        Outline problem = shown.outline();
        FileAddresses files = new FileAddresses("", problem);
        Panel panel = panels.of(visit, problem, query, null);
        ContestView contest = panel.contest();
        List<LanguageOffer> offers =
                LanguageOffer.allOf(problem, contest == null ? LanguageRules.NONE : contest.languageRules(), available);
        return visit.page(Templates.problem(
                ProblemView.at("", catalog.entry(visit.visitor(), shown), offers),
                StatementHtml.of(problem.statement(), problem.samples(), files::image),
                panel,
                new LanguageMenu(Starter.allOf(problem, offers, problems, contents)),
                draftsFor(visit, panel),
                mending(visit, problem),
                contest == null ? List.of() : announcements.latest(visit.visitor(), contest),
                shown,
                visit.visitor()
                        .filter(me -> owners.owns(me, problem.problemId()))
                        .isPresent()));
    }

    /** Returns the visitor's drafts by language, newest first. None are shown where their work is shut. */
    private Map<String, Drafts.DraftView> draftsFor(Visit visit, Panel panel) {
        if (visit.visitor().isEmpty() || !panel.takesPrograms() || panel.mustChoose()) {
            return Map.of();
        }
        ProblemQuery query = panel.query();
        Map<String, Drafts.DraftView> byLanguage = new LinkedHashMap<>();
        try {
            drafts.list(visit.caller(), new Programs.Destination(query.slug(), query.contest(), query.revision()))
                    .forEach(draft -> byLanguage.put(draft.language(), draft));
        } catch (Refusal shut) {
            // An editor without its draft would save over it.
            if (panel.programObstacle() == null) {
                throw shut;
            }
        }
        return byLanguage;
    }

    private @Nullable Mending mending(Visit visit, Outline problem) throws IOException {
        if (visit.parameter("mend").isEmpty()) {
            return null;
        }
        Submission submission = submissions.stored(visit.caller(), NumberUtils.toLong(visit.parameter("mend")));
        return submission.placement.problemId() == problem.problemId()
                ? Mending.of(submission, problem, contents)
                : null;
    }

    @GET
    @Path("/problems/{slug}/attachments/{name:.+}")
    public Response attachment(@RestPath String slug, @RestPath String name, @Context Visit visit) {
        return Downloads.attachment(
                file(visit, slug, PublicFile.Kind.ATTACHMENT, name).content, FilenameUtils.getName(name));
    }

    @GET
    @Path("/problems/{slug}/image")
    public Response image(@RestPath String slug, @Context Visit visit) {
        StoredFile image = file(visit, slug, PublicFile.Kind.IMAGE, visit.parameter("name"));
        return Downloads.image(image.content, image.mediaType);
    }

    @GET
    @Path("/problems/{slug}/statement.pdf")
    public Response pdf(@RestPath String slug, @Context Visit visit) {
        return Downloads.pdf(file(visit, slug, PublicFile.Kind.PDF, "problem.pdf").content);
    }

    private StoredFile file(Visit visit, String slug, PublicFile.Kind kind, String name) {
        return problems.file(problems.visible(visit.visitor(), slug, visit.parameter("revision")), kind, name);
    }
}
