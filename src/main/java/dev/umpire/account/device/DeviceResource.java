package dev.umpire.account.device;

import dev.umpire.account.OpenInExams;
import dev.umpire.account.OpenToAll;
import dev.umpire.platform.Fields;
import dev.umpire.platform.http.Api;
import dev.umpire.platform.http.ClientAddresses;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirementsSet;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jspecify.annotations.Nullable;

/** The routes by which a terminal signs in through a browser. */
@Path(Api.BASE)
@Tag(name = "Accounts")
@OpenInExams
public class DeviceResource {
    public record DeviceSecret(@Nullable String deviceCode) {}

    private final DeviceCodes codes;
    private final ClientAddresses addresses;

    DeviceResource(DeviceCodes codes, ClientAddresses addresses) {
        this.codes = codes;
        this.addresses = addresses;
    }

    @POST
    @Path("/device-codes")
    @OpenToAll(ignoresToken = true)
    @SecurityRequirementsSet
    @ResponseStatus(201)
    public DeviceCodes.DeviceCode issueCode(@Context RoutingContext context) {
        return codes.issue(addresses.of(context.request()), Api.origin(context.request()));
    }

    @POST
    @Path("/device-tokens")
    @OpenToAll(ignoresToken = true)
    @SecurityRequirementsSet
    public DeviceCodes.DeviceToken collectToken(DeviceSecret request) {
        return codes.collect(Fields.required("device_code", request.deviceCode()));
    }
}
