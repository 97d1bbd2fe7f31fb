package dev.umpire.web.campus;

import dev.umpire.campus.platform.Invitations;
import dev.umpire.campus.platform.Platforms;
import dev.umpire.campus.platform.ToolConfiguration;
import dev.umpire.campus.platform.ToolKeys;
import dev.umpire.web.EditGuard;
import dev.umpire.web.Form;
import dev.umpire.web.Version;
import dev.umpire.web.Visit;
import dev.umpire.web.display.Link;
import dev.umpire.web.display.Tabs;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.jboss.resteasy.reactive.RestPath;

/** Where admins register an LMS. */
@Path("/")
public class PlatformPages {
    @CheckedTemplate(basePath = "campus")
    static final class Templates {
        static native TemplateInstance platforms(
                List<Link> tabs, List<Platforms.PlatformView> platforms, String canvasKey);

        static native TemplateInstance platform(Platforms.PlatformView platform);

        static native TemplateInstance invitation(Invitations.InvitationView invitation);
    }

    private static final String PAGE = "/admin/lms";
    private static final String ONE = PAGE + "/platforms/{name}";

    private final Platforms platforms;
    private final Invitations invitations;
    private final ToolKeys keys;
    private final EditGuard edits;

    PlatformPages(Platforms platforms, Invitations invitations, ToolKeys keys, EditGuard edits) {
        this.platforms = platforms;
        this.invitations = invitations;
        this.keys = keys;
        this.edits = edits;
    }

    @GET
    @Path(PAGE)
    public Response platforms(@Context Visit visit) {
        return visit.page(Templates.platforms(
                Tabs.OF_ADMINS,
                platforms.list(visit.caller()),
                new ToolConfiguration(visit.origin()).forCanvas().toPrettyString()));
    }

    @POST
    @Path(PAGE + "/invitations")
    public Response invite(@Context Visit visit) {
        Form form = visit.form();
        return visit.fragment(Templates.invitation(invitations.invite(
                visit.caller(),
                new Invitations.InvitationRequest(form.optional("name"), lines(form, "origins")),
                visit.origin())));
    }

    @POST
    @Path(PAGE + "/platforms")
    public Response add(@Context Visit visit) {
        String name = platforms
                .add(visit.caller(), visit.form().required("name"), request(visit.form()))
                .name();
        return visit.goTo(PAGE, name + " is registered.");
    }

    private static Platforms.PlatformRequest request(Form form) {
        return new Platforms.PlatformRequest(
                form.optional("issuer"),
                form.optional("client_id"),
                lines(form, "deployment_ids"),
                form.optional("authorization_url"),
                form.optional("token_url"),
                form.optional("keys_url"),
                lines(form, "origins"));
    }

    private static List<String> lines(Form form, String name) {
        return form.all(name).stream()
                .flatMap(String::lines)
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .toList();
    }

    @GET
    @Path(ONE)
    public Response platform(@RestPath String name, @Context Visit visit) {
        return visit.page(Templates.platform(platforms.get(visit.caller(), name)));
    }

    @POST
    @Path(ONE)
    public Response change(@RestPath String name, @Context Visit visit) {
        return edits.save(
                visit, PAGE + "/platforms/" + name, () -> Version.of(platforms.get(visit.caller(), name)), () -> {
                    platforms.put(visit.caller(), name, request(visit.form()));
                    return visit.goTo(PAGE, name + " is saved.");
                });
    }

    @POST
    @Path(ONE + "/delete")
    public Response delete(@RestPath String name, @Context Visit visit) {
        platforms.delete(visit.caller(), name);
        return visit.goTo(PAGE, name + " is no longer registered.");
    }

    @POST
    @Path(PAGE + "/keys")
    public Response rotate(@Context Visit visit) {
        return visit.goTo(
                PAGE,
                "Umpire now signs with the key " + keys.rotate(visit.caller()).keyId() + ".");
    }
}
