package dev.umpire.platform.http;

import io.quarkus.smallrye.openapi.OpenApiFilter;
import org.eclipse.microprofile.openapi.OASFactory;
import org.eclipse.microprofile.openapi.OASFilter;
import org.eclipse.microprofile.openapi.models.OpenAPI;
import org.eclipse.microprofile.openapi.models.Operation;
import org.eclipse.microprofile.openapi.models.media.Schema;
import org.eclipse.microprofile.openapi.models.responses.APIResponses;
import org.eclipse.microprofile.openapi.models.security.SecurityScheme;

/** Adds to the OpenAPI document what holds for every route: the bearer token, and the form of errors. */
@OpenApiFilter(stages = OpenApiFilter.RunStage.BUILD)
public final class ApiDescription implements OASFilter {
    private static final String TOKEN = "token";

    @Override
    public Operation filterOperation(Operation operation) {
        // Only the 200 is given the method's return type, though a 201 or 202 beside it carries the same.
        APIResponses responses = operation.getResponses();
        if (responses.hasAPIResponse("200")) {
            responses
                    .getAPIResponses()
                    .values()
                    .forEach(response ->
                            response.setContent(responses.getAPIResponse("200").getContent()));
        }
        Schema problem = OASFactory.createSchema().ref("ProblemDetails");
        responses.addAPIResponse(
                "default",
                OASFactory.createAPIResponse()
                        .description("An error; its detail names the cause")
                        .content(OASFactory.createContent()
                                .addMediaType(
                                        ProblemDetails.MEDIA_TYPE,
                                        OASFactory.createMediaType().schema(problem))));
        return operation;
    }

    @Override
    public void filterOpenAPI(OpenAPI api) {
        Schema text = OASFactory.createSchema().addType(Schema.SchemaType.STRING);
        api.addSecurityRequirement(OASFactory.createSecurityRequirement().addScheme(TOKEN))
                .getComponents()
                .addSecurityScheme(
                        TOKEN,
                        OASFactory.createSecurityScheme()
                                .type(SecurityScheme.Type.HTTP)
                                .scheme("bearer"))
                .addSchema(
                        "ProblemDetails",
                        OASFactory.createSchema()
                                .addType(Schema.SchemaType.OBJECT)
                                .addProperty("type", text)
                                .addProperty("title", text)
                                .addProperty("status", OASFactory.createSchema().addType(Schema.SchemaType.INTEGER))
                                .addProperty("detail", text)
                                .addProperty("code", text)
                                .addProperty("field", text));
    }
}
