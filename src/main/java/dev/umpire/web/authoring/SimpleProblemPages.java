package dev.umpire.web.authoring;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.http.RawBody;
import dev.umpire.problem.form.FormExamples;
import dev.umpire.problem.form.FormImages;
import dev.umpire.problem.form.FormMistake;
import dev.umpire.problem.form.SimpleProblem;
import dev.umpire.problem.revision.FailedUploads;
import dev.umpire.problem.revision.Revisions;
import dev.umpire.problem.upload.Uploads;
import dev.umpire.problemformat.Difficulty;
import dev.umpire.problemformat.checker.NamedCheckers;
import dev.umpire.run.language.Language;
import dev.umpire.run.language.Languages;
import dev.umpire.web.EditGuard;
import dev.umpire.web.Forms;
import dev.umpire.web.Version;
import dev.umpire.web.Visit;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateExtension;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.common.annotation.Blocking;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;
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

    /** A mistake, with the name of the page's field that has it. */
    public record Marked(String input, FormMistake mistake) {}

    /** What the form's lists offer. */
    public record Choices(
            List<Language> languages, List<String> checkers, List<String> difficulties, int mostImageBytes) {}

    @CheckedTemplate(basePath = "authoring")
    static final class Templates {
        static native TemplateInstance simple(
                @Nullable Origin origin,
                String slug,
                List<FailedUploads.Draft> drafts,
                SimpleProblem form,
                List<SimpleProblem.SimplePart> parts,
                List<SimpleProblem.Wrong> wrongSolutions,
                Choices choices);

        static native TemplateInstance examples(FormExamples.Examples made, List<Marked> mistakes);
    }

    private static final String PAGE = "/teach/new-problem";
    private static final int LIMIT_OF_TEXT = 1 << 20;

    /** Images travel in Base64, which is a third longer. */
    private static final int LIMIT = LIMIT_OF_TEXT + FormImages.MOST_BYTES * 3 / 2;

    private static final int SPARE_ROWS = 2;
    private static final SimpleProblem.Code NO_CODE = new SimpleProblem.Code("python3", null);

    private final Uploads uploads;
    private final Revisions revisions;
    private final FormExamples examples;
    private final Forms forms;
    private final EditGuard edits;

    SimpleProblemPages(Uploads uploads, Revisions revisions, FormExamples examples, Forms forms, EditGuard edits) {
        this.uploads = uploads;
        this.revisions = revisions;
        this.examples = examples;
        this.forms = forms;
        this.edits = edits;
    }

    @GET
    @Path(PAGE)
    public Response blank(@Context Visit visit) throws IOException {
        visit.caller().requireInstructor("set a problem");
        return page(visit, null, "", prepared(visit.parameter("example").isEmpty() ? "blank" : "example"));
    }

    private static SimpleProblem prepared(String name) throws IOException {
        return new YAMLMapper()
                .readValue(IOUtils.resourceToString("/forms/" + name + ".yaml", UTF_8), SimpleProblem.class);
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
        List<SimpleProblem.SimplePart> parts = new ArrayList<>(SimpleProblem.itemsOf(form.parts()));
        parts.addAll(Collections.nCopies(SPARE_ROWS, ProblemForm.NO_PART));
        List<SimpleProblem.Wrong> wrong = new ArrayList<>(SimpleProblem.itemsOf(form.wrongSolutions()));
        wrong.addAll(Collections.nCopies(SPARE_ROWS, new SimpleProblem.Wrong(NO_CODE, null)));
        // The API takes several names at once, which the list must be able to send back.
        List<String> checkers = Stream.concat(
                        NamedCheckers.names().stream(), Stream.ofNullable(StringUtils.stripToNull(form.checker())))
                .distinct()
                .toList();
        return visit.page(Templates.simple(
                origin,
                slug,
                slug.isEmpty() ? revisions.drafts(visit.caller()) : List.of(),
                form,
                parts,
                wrong,
                new Choices(Languages.all(), checkers, Difficulty.LABELS, FormImages.MOST_BYTES)));
    }

    @POST
    @Path(PAGE)
    @RawBody
    public CompletionStage<Response> save(@Context Visit visit) {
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
                    () -> visit.goTo(
                            RevisionPages.path(uploads.add(visit.caller(), slug, new ProblemForm(form).problem()))));
        });
    }

    @POST
    @Path(PAGE + "/examples")
    @RawBody
    public CompletionStage<Response> examples(@Context Visit visit) {
        examples.admit(visit.caller());
        return forms.receiveLarge(visit, LIMIT_OF_TEXT, () -> Refusal.tooLarge("The form", LIMIT_OF_TEXT), sent -> {
            ProblemForm form = new ProblemForm(sent);
            FormExamples.Examples made = examples.of(form.problem());
            return visit.fragment(Templates.examples(
                    made,
                    made.mistakes().stream()
                            .map(mistake -> marked(mistake, form))
                            .toList()));
        });
    }

    private static Marked marked(FormMistake mistake, ProblemForm form) {
        Integer part = mistake.part();
        return new Marked(
                mistake.field() + (part == null ? "" : form.rowsOfParts().get(part - 1)), mistake);
    }

    /** Rules, as their field shows them. */
    @TemplateExtension(namespace = "rules")
    static String text(@Nullable List<@Nullable String> lines) {
        return SimpleProblem.textOf(lines);
    }
}
