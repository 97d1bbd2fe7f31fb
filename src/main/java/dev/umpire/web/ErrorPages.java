package dev.umpire.web;

import dev.umpire.account.Authentication;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.http.ErrorPage;
import dev.umpire.platform.http.ProblemDetails;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.Response;
import org.jspecify.annotations.Nullable;

/** Shows a refusal inside the form or fragment that asked, or else as a page. */
@Singleton
record ErrorPages(VisitFilter visits) implements ErrorPage {
    @CheckedTemplate(basePath = "")
    private static final class Templates {
        static native TemplateInstance error(String title, String detail, boolean sentForm, boolean mayBePrivate);

        static native TemplateInstance frameError(String title, String detail);

        static native TemplateInstance complaint(String detail, @Nullable String field, boolean signedOut);
    }

    @Override
    public Response.ResponseBuilder answer(Refusal refusal, RoutingContext context) {
        Visit visit = visits.of(context);
        ProblemDetails problem = ProblemDetails.of(refusal);
        boolean sentForm = context.request().method().equals(HttpMethod.POST);
        boolean signedOut = problem.code().equals(Authentication.TOKEN_NEEDED);
        String detail = FieldLabels.sentence(refusal);
        if (LmsFrame.wasAdmitted(visit)) {
            return visit.answer(Templates.frameError(problem.title(), detail)).status(problem.status());
        }
        if (visit.wantsFragment()) {
            return visit.complain(Templates.complaint(detail, problem.field(), signedOut));
        }
        if (signedOut && !sentForm) {
            return visit.redirect(PageContext.signIn(visit));
        }
        boolean mayBePrivate =
                problem.status() < 500 && !context.normalizedPath().startsWith("/login/");
        // A page answers 403 in place of 401, which would need a challenge that a browser can answer.
        return visit.answer(Templates.error(problem.title(), detail, sentForm, mayBePrivate))
                .status(problem.status() == 401 ? 403 : problem.status());
    }
}
