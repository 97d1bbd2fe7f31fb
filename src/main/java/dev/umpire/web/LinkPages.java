package dev.umpire.web;

import dev.umpire.account.Accounts;
import dev.umpire.account.PasswordLinks;
import dev.umpire.account.Profile;
import dev.umpire.account.SignIn;
import dev.umpire.course.CourseView;
import dev.umpire.course.JoinLinks;
import dev.umpire.platform.Refusal;
import io.quarkus.qute.TemplateInstance;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.apache.commons.lang3.StringUtils;
import org.jboss.resteasy.reactive.RestPath;

/**
 * The pages that links from staff open: one sets a password, the other enrols. Neither signs anybody in, and each form
 * carries its own proof, so another site gains nothing by sending it.
 */
@Path("/")
@Produces("text/html;charset=UTF-8")
public class LinkPages {
    private final PasswordLinks passwordLinks;
    private final JoinLinks joinLinks;
    private final Accounts accounts;
    private final SignIn signIn;
    private final Forms forms;

    LinkPages(PasswordLinks passwordLinks, JoinLinks joinLinks, Accounts accounts, SignIn signIn, Forms forms) {
        this.passwordLinks = passwordLinks;
        this.joinLinks = joinLinks;
        this.accounts = accounts;
        this.signIn = signIn;
        this.forms = forms;
    }

    @GET
    @Path(PasswordLinks.PAGE + "{secret}")
    public Response welcome(@RestPath String secret) {
        return page(200, Templates.welcome(passwordLinks.holder(secret), false, ""));
    }

    @POST
    @Path(PasswordLinks.PAGE + "{secret}")
    public CompletionStage<Response> setPassword(@RestPath String secret, @Context RoutingContext context) {
        return forms.receive(context, form -> {
            Profile holder = passwordLinks.holder(secret);
            return answer(
                    () -> passwordLinks.redeem(secret, repeatedPassword(form)),
                    (done, complaint) -> Templates.welcome(holder, done, complaint));
        });
    }

    @GET
    @Path(JoinLinks.PAGE + "{code}")
    public Response invitation(@RestPath String code) {
        return page(200, Templates.join(joinLinks.destination(code), accounts.isRegistrationOpen(), "", false, ""));
    }

    @POST
    @Path(JoinLinks.PAGE + "{code}")
    public CompletionStage<Response> join(@RestPath String code, @Context RoutingContext context) {
        return forms.receive(context, form -> {
            CourseView course = joinLinks.destination(code);
            String username = form.text("username").strip();
            return answer(
                    () -> registerIfAsked(form, username, context)
                            .thenCompose(ready -> signIn.forOneDeed(
                                    username, form.text("password"), caller -> joinLinks.join(caller, code))),
                    (done, complaint) ->
                            Templates.join(course, accounts.isRegistrationOpen(), username, done, complaint));
        });
    }

    private CompletableFuture<?> registerIfAsked(Forms.Form form, String username, RoutingContext context) {
        return form.text("account").equals("new")
                ? accounts.register(
                        Optional.empty(),
                        context.request().remoteAddress().hostAddress(),
                        new Accounts.Registration(username, repeatedPassword(form), form.text("name")))
                : CompletableFuture.completedFuture(true);
    }

    private static String repeatedPassword(Forms.Form form) {
        if (!form.text("password").equals(form.text("again"))) {
            throw Refusal.invalid("The two passwords differ. Type them again.");
        }
        return form.text("password");
    }

    /** A refusal is shown above the form, so that it can be sent again. */
    private static CompletableFuture<Response> answer(
            Supplier<CompletableFuture<?>> work, BiFunction<Boolean, String, TemplateInstance> template) {
        return CompletableFuture.completedFuture(true)
                .thenCompose(start -> work.get())
                .handle((result, failure) -> {
                    if (failure == null) {
                        return page(200, template.apply(true, ""));
                    }
                    if (failure.getCause() instanceof Refusal refusal) {
                        return page(
                                refusal.status() == 401 ? 403 : refusal.status(),
                                template.apply(false, StringUtils.capitalize(refusal.detail())));
                    }
                    throw new CompletionException(failure);
                });
    }

    private static Response page(int status, TemplateInstance template) {
        return Response.status(status)
                .entity(template.render())
                .header(HttpHeaders.CACHE_CONTROL, "no-store")
                .header("Referrer-Policy", "no-referrer")
                .build();
    }
}
