package dev.umpire.platform.http;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.umpire.testing.ServiceTest;
import io.quarkus.test.junit.QuarkusTest;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Holds api-descriptions.yaml and the routes' Java code together. */
@QuarkusTest
class ApiDescriptionTest extends ServiceTest {
    private static final Pattern QUOTED_FIELD = Pattern.compile("`([a-z]+(?:_[a-z]+)+)`");

    private JsonNode api;

    /** Everything that must have a description, by a name such as "AttemptView.state" or "GET /users ?search". */
    private final Map<String, JsonNode> described = new TreeMap<>();

    private final Map<String, JsonNode> operations = new TreeMap<>();

    @BeforeEach
    void readTheDocument() {
        api = anybody().get("/q/openapi?format=json").expect(200).json();
        api.at("/components/schemas").forEachEntry((name, schema) -> {
            described.put(name, schema);
            schema.path("properties").forEachEntry((field, type) -> described.put(name + "." + field, type));
        });
        api.required("paths")
                .forEachEntry((path, methods) -> methods.forEachEntry((method, operation) -> {
                    String route = method.toUpperCase(Locale.ROOT) + " " + path.replace(Api.BASE, "");
                    operations.put(route, operation);
                    for (JsonNode parameter : operation.path("parameters")) {
                        described.put(route + " ?" + parameter.required("name").asText(), parameter);
                    }
                    if (operation.has("requestBody")) {
                        described.put(route + " body", operation.get("requestBody"));
                    }
                }));
    }

    @Test
    void everySchemaFieldParameterAndBodyHasADescription() {
        assertThat(described).containsKeys("AttemptView.state", "GET /users ?search", "POST /users body");
        assertThat(described.keySet())
                .filteredOn(
                        name -> described.get(name).path("description").asText().isBlank())
                .as("what api-descriptions.yaml lacks")
                .isEmpty();
    }

    @Test
    void choicesAreSpeltAsTheApiWritesThem() {
        assertThat(described.get("Role").required("enum"))
                .extracting(JsonNode::asText)
                .containsExactlyInAnyOrder("student", "instructor", "admin")
                .contains(student().get("me").field("role"));
    }

    @Test
    void everyRouteHasASummaryFromTheFile() {
        Map<String, ApiDescription.Route> routes = ApiDescription.Texts.read().routes();
        assertThat(routes.keySet()).containsExactlyInAnyOrderElementsOf(operations.keySet());
        operations.forEach(
                (route, operation) -> assertThat(operation.path("summary").asText())
                        .as(route)
                        .isNotBlank()
                        .isEqualTo(routes.get(route).summary()));
    }

    @Test
    void everyDescriptionIsOfSomethingThatExists() {
        ApiDescription.Texts texts = ApiDescription.Texts.read();
        texts.schemas()
                .forEach((schema, fields) -> fields.forEach((field, text) -> {
                    String name = schema.equals("Page") ? "PageProfile" : schema;
                    assertDescribed(field.equals("(about)") ? name : name + "." + field, text);
                }));
        texts.routes().forEach((name, route) -> {
            assertThat(operations.keySet()).contains(name);
            route.parameters().forEach((parameter, text) -> assertDescribed(name + " ?" + parameter, text));
            if (route.body() != null) {
                assertDescribed(name + " body", route.body());
            }
        });
        List<String> inUse = api.required("paths").findValuesAsText("description");
        assertThat(inUse).containsAll(texts.parameters().values());
    }

    private void assertDescribed(String name, String text) {
        assertThat(described.containsKey(name)).as("whether %s exists", name).isTrue();
        assertThat(described.get(name).path("description").asText()).as(name).isEqualTo(text);
    }

    @Test
    void everyFieldThatADescriptionMentionsExists() {
        Set<String> known = new HashSet<>(List.of("snake_case", "email_column", "password_link"));
        described.keySet().forEach(name -> known.add(name.replaceAll(".*[.?]", "")));
        List<String> mentioned = new ArrayList<>();
        for (String text : api.findValuesAsText("description")) {
            QUOTED_FIELD.matcher(text).results().forEach(field -> mentioned.add(field.group(1)));
        }
        assertThat(mentioned).contains("lower_nobody").isSubsetOf(known);
    }

    @Test
    void everyReferenceLeadsSomewhere() {
        assertThat(api.findValuesAsText("$ref"))
                .isNotEmpty()
                .filteredOn(reference -> api.at(reference.substring(1)).isMissingNode())
                .isEmpty();
    }

    @Test
    void anAnswerHasTheStatusAndSchemaThatTheGeneratorMisses() {
        JsonNode replay = operations.get("POST /submissions/{id}/replay").required("responses");
        assertThat(replay.fieldNames()).toIterable().containsExactlyInAnyOrder("202", "default");
        assertThat(replay.required("202").findValuesAsText("$ref")).containsExactly("#/components/schemas/ReplayView");
        assertThat(operations.get("PUT /problems/{slug}").at("/responses/202").findValuesAsText("$ref"))
                .containsExactly("#/components/schemas/RevisionView");
    }
}
