package dev.umpire.platform.http;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import io.quarkus.smallrye.openapi.OpenApiFilter;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.eclipse.microprofile.openapi.OASFactory;
import org.eclipse.microprofile.openapi.OASFilter;
import org.eclipse.microprofile.openapi.models.OpenAPI;
import org.eclipse.microprofile.openapi.models.Operation;
import org.eclipse.microprofile.openapi.models.media.Content;
import org.eclipse.microprofile.openapi.models.media.Schema;
import org.eclipse.microprofile.openapi.models.parameters.Parameter;
import org.eclipse.microprofile.openapi.models.responses.APIResponse;
import org.eclipse.microprofile.openapi.models.responses.APIResponses;
import org.jspecify.annotations.Nullable;

/** Adds the texts of {@code api-descriptions.yaml} to the OpenAPI document. It runs in the build, not at start. */
@OpenApiFilter(stages = OpenApiFilter.RunStage.BUILD)
public final class ApiDescription implements OASFilter {
    record Texts(Map<String, String> parameters, Map<String, Route> routes, Map<String, Map<String, String>> schemas) {
        static Texts read() {
            try (InputStream file = ApiDescription.class.getResourceAsStream("/api-descriptions.yaml")) {
                return new YAMLMapper().readValue(requireNonNull(file), Texts.class);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    record Route(
            @Nullable String summary,
            @Nullable String description,
            Map<String, String> parameters,
            @Nullable String body,
            boolean bodyIsOptional,
            @Nullable String bodyType,
            Map<String, String> answers,
            @Nullable String answerType,
            @Nullable String schema) {
        Route {
            parameters = requireNonNullElse(parameters, Map.of());
            answers = requireNonNullElse(answers, Map.of());
        }
    }

    /**
     * Changes nothing. When a per-request filter exists, Quarkus writes the document out on request, instead of as both
     * JSON and YAML at every start. That saves more of the start's time than the descriptions add to it.
     */
    @OpenApiFilter(stages = OpenApiFilter.RunStage.RUNTIME_PER_REQUEST)
    public static final class WriteOnRequest implements OASFilter {}

    private final Texts texts = Texts.read();

    @Override
    public void filterOpenAPI(OpenAPI api) {
        api.getComponents().getSchemas().forEach(this::describeSchema);
        api.getPaths()
                .getPathItems()
                .forEach((path, item) -> item.getOperations().forEach((method, operation) -> {
                    String name = method + " " + path.replace(Api.BASE, "");
                    Route route = requireNonNull(texts.routes().get(name), "api-descriptions.yaml lacks " + name);
                    describeRequest(operation, path, route);
                    describeResponses(operation.getResponses(), route);
                }));
    }

    private void describeSchema(String name, Schema schema) {
        Map<String, String> fields = texts.schemas().get(name.startsWith("Page") ? "Page" : name);
        if (fields != null) {
            schema.setDescription(fields.get("(about)"));
            requireNonNullElse(schema.getProperties(), Map.<String, Schema>of())
                    .forEach((field, type) -> type.setDescription(fields.get(field)));
        }
    }

    private void describeRequest(Operation operation, String path, Route route) {
        operation.summary(route.summary()).description(route.description());
        for (Parameter parameter : requireNonNullElse(operation.getParameters(), List.<Parameter>of())) {
            String name = parameter.getName();
            String shared = parameter.getIn() == Parameter.In.PATH ? withSegmentBefore("/{" + name + "}", path) : name;
            parameter.setDescription(
                    route.parameters().getOrDefault(name, texts.parameters().get(shared)));
        }
        if (route.bodyType() != null) {
            operation.setRequestBody(OASFactory.createRequestBody().content(raw(route.bodyType())));
        }
        if (operation.getRequestBody() != null) {
            operation.getRequestBody().description(route.body()).required(!route.bodyIsOptional());
        }
    }

    private static String withSegmentBefore(String placeholder, String path) {
        return StringUtils.substringAfterLast(StringUtils.substringBefore(path, placeholder), "/") + placeholder;
    }

    private static void describeResponses(APIResponses responses, Route route) {
        // The generator gives each route one answer, with the method's return type.
        Map.Entry<String, APIResponse> usual =
                responses.getAPIResponses().entrySet().iterator().next();
        Content content = route.answerType() != null
                ? raw(route.answerType())
                : usual.getValue().getContent();
        if (route.schema() != null) {
            content = content("application/json", OASFactory.createSchema().ref(route.schema()));
        }
        Map<String, String> answers = route.answers().isEmpty()
                ? Map.of(usual.getKey(), requireNonNullElse(usual.getValue().getDescription(), "OK"))
                : route.answers();
        responses.removeAPIResponse(usual.getKey());
        for (Map.Entry<String, String> answer : answers.entrySet()) {
            responses.addAPIResponse(
                    answer.getKey(),
                    OASFactory.createAPIResponse()
                            .description(answer.getValue())
                            .content(content));
        }
        responses.addAPIResponse("default", OASFactory.createAPIResponse().ref("Error"));
    }

    private static Content raw(String mediaType) {
        Schema text = OASFactory.createSchema().addType(Schema.SchemaType.STRING);
        return content(mediaType, mediaType.startsWith("text/") ? text : text.format("binary"));
    }

    private static Content content(String mediaType, Schema schema) {
        return OASFactory.createContent()
                .addMediaType(mediaType, OASFactory.createMediaType().schema(schema));
    }
}
