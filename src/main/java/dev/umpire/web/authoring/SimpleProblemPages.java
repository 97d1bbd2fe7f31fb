package dev.umpire.web.authoring;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.umpire.platform.Refusal;
import dev.umpire.platform.http.RawBody;
import dev.umpire.problem.form.SimpleProblem;
import dev.umpire.problem.revision.FailedUploads;
import dev.umpire.problem.revision.Revisions;
import dev.umpire.problem.upload.Uploads;
import dev.umpire.run.language.Language;
import dev.umpire.run.language.Languages;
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
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import org.apache.commons.io.IOUtils;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

/** The form that makes a simple problem, or its next revision. */
@Path("/")
@Blocking
public class SimpleProblemPages {
    /** The revision that the form is filled from, and the problem's newest. */
    public record Origin(String slug, int revision, int newest) {
        public Version version() {
            return Version.ofValues(newest);
        }
    }

    @CheckedTemplate(basePath = "authoring")
    static final class Templates {
        static native TemplateInstance simple(
                @Nullable Origin origin,
                String slug,
                List<FailedUploads.Draft> drafts,
                SimpleProblem form,
                List<SimpleProblem.@Nullable SimplePart> parts,
                List<SimpleProblem.@Nullable Wrong> wrongSolutions,
                List<Language> languages);
    }

    private static final String PAGE = "/teach/new-problem";
    private static final int LIMIT = 1 << 20;
    private static final int SPARE_ROWS = 2;
    private static final SimpleProblem.SimplePart NO_PART = new SimpleProblem.SimplePart(null, null, null, null, null);
    private static final SimpleProblem.Code NO_CODE = new SimpleProblem.Code("python3", null);

    private final Uploads uploads;
    private final Revisions revisions;
    private final Forms forms;
    private final EditGuard edits;

    SimpleProblemPages(Uploads uploads, Revisions revisions, Forms forms, EditGuard edits) {
        this.uploads = uploads;
        this.revisions = revisions;
        this.forms = forms;
        this.edits = edits;
    }

    @GET
    @Path(PAGE)
    public Response blank(@Context Visit visit) throws IOException {
        visit.caller().requireInstructor("set a problem");
        SimpleProblem blank = new SimpleProblem(
                null, null, NO_CODE, NO_CODE, List.of(part("main", 100, "")), null, null, null, null, null);
        return page(visit, null, "", visit.parameter("example").isEmpty() ? blank : example());
    }

    /** The problem that {@code umpire new} starts from. */
    private static SimpleProblem example() throws IOException {
        return new SimpleProblem(
                "Best Streak",
                starter("statement/problem.en.md"),
                new SimpleProblem.Code("python3", starter("generators/generate.py")),
                new SimpleProblem.Code("python3", starter("submissions/accepted/solution.py")),
                List.of(part("small", 30, "20"), part("large", 70, "5000")),
                starter("data/sample/1.in"),
                starter("data/sample/1.ans"),
                null,
                "4",
                List.of(new SimpleProblem.Wrong(
                        new SimpleProblem.Code("python3", starter("submissions/wrong_answer/empty_streak.py")),
                        "A streak has at least one day, even if every day is a loss.")));
    }

    private static SimpleProblem.SimplePart part(String name, int points, String arguments) {
        return new SimpleProblem.SimplePart(name, BigDecimal.valueOf(points), arguments, null, null);
    }

    private static String starter(String path) throws IOException {
        return IOUtils.resourceToString("/starter/" + path, UTF_8);
    }

    @GET
    @Path("/problems/{slug}/revisions/{n}/form")
    public Response edit(@RestPath String slug, @RestPath int n, @Context Visit visit) {
        Revisions.Detail detail = revisions.detail(visit.caller(), slug, n);
        return page(
                visit,
                detail.problem() == null ? null : new Origin(slug, n, revisions.newest(visit.caller(), slug)),
                slug,
                Optional.ofNullable(detail.form()).orElseThrow(() -> SimpleProblem.absent(slug, n)));
    }

    private Response page(Visit visit, @Nullable Origin origin, String slug, SimpleProblem form) {
        List<SimpleProblem.@Nullable SimplePart> parts = new ArrayList<>(requireNonNull(form.parts()));
        parts.addAll(Collections.nCopies(SPARE_ROWS, NO_PART));
        List<SimpleProblem.@Nullable Wrong> wrong = new ArrayList<>();
        Optional.ofNullable(form.wrongSolutions()).ifPresent(wrong::addAll);
        wrong.addAll(Collections.nCopies(SPARE_ROWS, new SimpleProblem.Wrong(NO_CODE, null)));
        return visit.page(Templates.simple(
                origin,
                slug,
                slug.isEmpty() ? revisions.drafts(visit.caller()) : List.of(),
                form,
                parts,
                wrong,
                Languages.ALL));
    }

    @POST
    @Path(PAGE)
    @RawBody
    public CompletionStage<Response> save(@Context Visit visit) throws InterruptedException {
        uploads.admit(visit.caller());
        return forms.receiveLarge(visit, LIMIT, () -> Refusal.tooLarge("The form", LIMIT), form -> {
            String slug = form.required("slug");
            if (!form.has("revises")) {
                uploads.requireUnused(slug);
            }
            return edits.save(
                    visit,
                    RevisionPages.path(slug),
                    () -> Version.ofValues(revisions.newest(visit.caller(), slug)),
                    () -> visit.goTo(RevisionPages.path(uploads.add(visit.caller(), slug, problemIn(form)))));
        });
    }

    private static SimpleProblem problemIn(Form form) {
        List<SimpleProblem.@Nullable SimplePart> parts = new ArrayList<>();
        for (int row = 1; form.field("name" + row).isPresent(); row++) {
            SimpleProblem.SimplePart part = new SimpleProblem.SimplePart(
                    form.optional("name" + row),
                    form.decimal("points" + row),
                    form.optional("arguments" + row),
                    form.optional("window" + row),
                    form.whole("tries" + row));
            if (!part.equals(NO_PART)) {
                parts.add(part);
            }
        }
        List<SimpleProblem.@Nullable Wrong> wrong = new ArrayList<>();
        for (int row = 1; form.field("hint" + row).isPresent(); row++) {
            if (form.has("wrong" + row) || form.has("hint" + row)) {
                wrong.add(new SimpleProblem.Wrong(code(form, "wrong" + row), form.optional("hint" + row)));
            }
        }
        return new SimpleProblem(
                form.text("title"),
                form.text("statement"),
                code(form, "generator"),
                code(form, "reference"),
                parts,
                form.text("sample_input"),
                form.text("sample_answer"),
                form.optional("tolerance"),
                form.optional("drill_arguments"),
                wrong);
    }

    private static SimpleProblem.Code code(Form form, String field) {
        return new SimpleProblem.Code(form.text(field + "_language"), form.text(field));
    }
}
