package dev.umpire.web.account;

import dev.umpire.account.Caller;
import dev.umpire.account.OpenInExams;
import dev.umpire.account.device.DeviceCodes;
import dev.umpire.web.Visit;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/** Where a terminal's code is approved, and the client is downloaded. */
@Path("/")
@OpenInExams
public class DevicePages {
    @CheckedTemplate(basePath = "account")
    static final class Templates {
        static native TemplateInstance device(Caller me, DeviceCodes.@Nullable Waiting waiting);
    }

    private final DeviceCodes codes;
    private final ClientJar client;

    DevicePages(DeviceCodes codes, ClientJar client) {
        this.codes = codes;
        this.client = client;
    }

    @GET
    @Path(DeviceCodes.PAGE)
    public Response device(@Context Visit visit) {
        String code = visit.parameter("code");
        return visit.page(Templates.device(visit.caller(), code.isEmpty() ? null : codes.find(visit.caller(), code)));
    }

    @POST
    @Path(DeviceCodes.PAGE)
    public Response answer(@Context Visit visit) {
        String code = visit.form().text("code");
        if (visit.form().has("approve")) {
            codes.approve(visit.caller(), code);
            return visit.goTo(
                    "/", "The terminal is signed in as " + visit.caller().username() + ". You can go back to it.");
        }
        codes.deny(visit.caller(), code);
        return visit.goTo("/", "The terminal was turned down.");
    }

    @GET
    @Path("/umpire.jar")
    public CompletionStage<Void> client(@Context RoutingContext context) {
        return client.file()
                .thenCompose(file -> context.response()
                        .putHeader(HttpHeaders.CONTENT_TYPE, "application/java-archive")
                        .putHeader(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=\"umpire.jar\"")
                        .sendFile(file.toString())
                        .toCompletionStage());
    }
}
