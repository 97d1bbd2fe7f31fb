package dev.umpire.web.account;

import dev.umpire.account.Accounts;
import dev.umpire.account.PasswordLinks;
import dev.umpire.account.Profile;
import dev.umpire.account.PublicNames;
import dev.umpire.course.link.StudentLinks;
import dev.umpire.platform.Secrets;
import dev.umpire.platform.http.Page;
import dev.umpire.problem.Workload;
import dev.umpire.web.EditGuard;
import dev.umpire.web.Form;
import dev.umpire.web.Version;
import dev.umpire.web.Visit;
import dev.umpire.web.display.Link;
import dev.umpire.web.display.Tabs;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.common.annotation.Blocking;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.concurrent.CompletionStage;
import org.jboss.resteasy.reactive.RestPath;

/** What admins do: accounts, and a look at the server. */
@Path("/")
public class AdminPages {
    @CheckedTemplate(basePath = "account")
    static final class Templates {
        static native TemplateInstance users(List<Link> tabs, Page<Profile> users, String search);

        static native TemplateInstance user(Profile user);

        static native TemplateInstance status(List<Link> tabs, Workload.ServerStatus status);

        static native TemplateInstance link(PasswordLinks.IssuedLink link);
    }

    private static final String USERS = "/admin/users";

    private final Accounts accounts;
    private final PublicNames names;
    private final StudentLinks links;
    private final Workload workload;
    private final EditGuard edits;

    AdminPages(Accounts accounts, PublicNames names, StudentLinks links, Workload workload, EditGuard edits) {
        this.accounts = accounts;
        this.names = names;
        this.links = links;
        this.workload = workload;
        this.edits = edits;
    }

    @GET
    @Path("/admin")
    public Response start(@Context Visit visit) {
        return visit.goTo(USERS);
    }

    @GET
    @Path(USERS)
    public Response users(@Context Visit visit) {
        String search = visit.parameter("search");
        return visit.page(
                Templates.users(Tabs.OF_ADMINS, accounts.list(visit.caller(), search, visit.paging(50)), search));
    }

    @POST
    @Path(USERS)
    @Blocking
    public CompletionStage<Response> add(@Context Visit visit) {
        visit.caller().requireAdmin("make an account for somebody");
        Form form = visit.form();
        // Nobody learns this password: the new user sets their own by a link.
        Accounts.Registration wanted =
                new Accounts.Registration(form.optional("username"), Secrets.of(24), form.text("name"));
        return accounts.register(visit.visitor(), "", wanted)
                .thenApply(user -> visit.goTo(
                        USERS + "/" + user.username(),
                        "The account is made. Choose its role, and send its holder a password link."));
    }

    @GET
    @Path(USERS + "/{username}")
    public Response user(@RestPath String username, @Context Visit visit) {
        return visit.page(Templates.user(accounts.get(visit.caller(), username)));
    }

    @POST
    @Path(USERS + "/{username}/role")
    public Response setRole(@RestPath String username, @Context Visit visit) {
        return edits.save(
                visit,
                USERS + "/" + username,
                () -> Version.of(accounts.get(visit.caller(), username)),
                () -> saveRole(visit, username));
    }

    private Response saveRole(Visit visit, String username) {
        Profile user = accounts.change(
                visit.caller(),
                username,
                new Accounts.AccountChange(visit.form().required("role"), null, null, null));
        boolean self = user.username().equals(visit.caller().username());
        return visit.goTo(
                self ? "/" : USERS + "/" + user.username(),
                "The role of " + user.username() + " is now " + user.role().label() + ".");
    }

    /** Issues a password link. A course's staff use this route too. */
    @POST
    @Path("/users/{username}/password-link")
    public Response issueLink(@RestPath String username, @Context Visit visit) {
        return visit.fragment(Templates.link(links.issue(visit.caller(), username, visit.origin())));
    }

    @POST
    @Path(USERS + "/{username}/anonymise")
    public Response anonymise(@RestPath String username, @Context Visit visit) {
        return visit.goTo(
                USERS,
                "The account is now called "
                        + names.anonymise(visit.caller(), username).username() + ".");
    }

    @GET
    @Path("/admin/server")
    public Response status(@Context Visit visit) {
        return visit.page(Templates.status(Tabs.OF_ADMINS, workload.status(visit.caller())));
    }
}
