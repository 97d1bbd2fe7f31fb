package dev.umpire.standings.icpc;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SpecVersion;
import com.networknt.schema.ValidationMessage;
import dev.umpire.testing.Classroom;
import dev.umpire.testing.Client;
import dev.umpire.testing.LineStream;
import dev.umpire.testing.Match;
import dev.umpire.testing.Reply;
import dev.umpire.testing.Requirements;
import dev.umpire.testing.ServiceTest;
import dev.umpire.testing.SmallPackage;
import io.quarkus.test.junit.QuarkusTest;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class ContestApiTest extends ServiceTest {
    private static final List<String> COLLECTIONS = List.of(
            "judgement-types", "languages", "problems", "groups", "teams", "submissions", "judgements", "awards");

    private Path schemas;
    private Classroom room;
    private Client a;
    private Client b;
    private SmallPackage source;
    private String problem;
    private Match match;

    /** A: wrong, small right, small wrong, large right at minute 4. B: wrong, then small right during the freeze. */
    private void play(String scoring) {
        a = student();
        b = student();
        room = classroom();
        room.roster("username,section\n" + a.username() + ",Lab 1\n" + b.username() + ",Lab 2")
                .expect(200);
        source = smallPackage()
                .parts(
                        "{name: small, points: 30, generator: 'generators/make {seed}'}",
                        "{name: large, points: 70, generator: 'generators/make {seed}'}");
        problem = publish(source);
        match = room.contest(problem)
                .with("scoring", scoring)
                .with("leaderboard", "public")
                .atMinute("freeze_at", 30)
                .save();
        match.fail(a, problem, "small");
        match.fail(b, problem, "small");
        clock.advanceTo(match.minute(2));
        match.solve(a, problem, "small");
        match.fail(a, problem, "small");
        clock.advanceTo(match.minute(4).plusSeconds(30));
        match.solve(a, problem, "large");
        clock.advanceTo(match.minute(40));
        match.solve(b, problem, "small");
    }

    private JsonNode get(Client viewer, String endpoint) {
        return viewer.get("icpc/" + match.path() + endpoint).expect(200).json();
    }

    /** What a client makes of a feed. */
    private static final class Mirror {
        final Map<String, JsonNode> objects = new HashMap<>();
        final List<JsonNode> events = new ArrayList<>();
        String token;

        /** Until the end of a batch. */
        Mirror read(LineStream feed) {
            JsonNode event;
            do {
                event = LineStream.parse(feed.line());
                events.add(event);
                objects.put(event.get("type").asText() + "/" + event.get("id").asText(), event.get("data"));
                objects.values().removeIf(JsonNode::isNull);
                for (String type : List.of("team", "problem", "submission")) {
                    objects.values().stream()
                            .filter(object -> object.has(type + "_id"))
                            .forEach(object -> assertThat(objects)
                                    .containsKey(type + "s/"
                                            + object.get(type + "_id").asText()));
                }
            } while (!event.has("token"));
            token = event.get("token").asText();
            return this;
        }
    }

    private void assertMirrors(Mirror mirror, Client viewer) {
        Map<String, JsonNode> served =
                new HashMap<>(Map.of("contest/null", get(viewer, ""), "state/null", get(viewer, "/state")));
        COLLECTIONS.forEach(type -> get(viewer, "/" + type)
                .forEach(object -> served.put(type + "/" + object.get("id").asText(), object)));
        assertThat(mirror.objects).isEqualTo(served);
    }

    @Test
    void judgementsLeadAClientThatKnowsNoPartsToOurScoreboard() {
        play("icpc");
        assertThat(get(anybody(), "").toString())
                .contains(
                        "\"duration\":\"1:00:00.000\",\"scoreboard_freeze_duration\":\"0:30:00.000\"",
                        "\"penalty_time\":\"0:20:00.000\"");
        assertThat(get(anybody(), "/judgements").findValuesAsText("judgement_type_id"))
                .containsExactly("WA", "WA", "CS", "CS", "AC");
        assertThat(get(room.instructor(), "/judgements")).hasSize(6);
        JsonNode rows = get(anybody(), "/scoreboard").get("rows");
        assertThat(rows.at("/0/score").toString())
                .isEqualTo("{\"num_solved\":1,\"total_time\":\"0:24:00.000\",\"time\":\"0:04:00.000\"}");
        assertThat(rows.at("/1/problems/0").toString())
                .endsWith("\"num_judged\":1,\"num_pending\":1,\"solved\":false}");
        String team = rows.at("/1/team_id").asText();
        assertThat(get(anybody(), "/submissions?team_id=" + team)).hasSize(2);
        String group = get(anybody(), "/teams/" + team).at("/group_ids/0").asText();
        assertThat(get(anybody(), "/scoreboard?group_id=" + group).findValuesAsText("rank"))
                .containsExactly("1");
        assertThat(anybody().get("icpc/contests").json().findValuesAsText("id")).contains(match.slug());
    }

    @Test
    void underPointsScoringAJudgementHasTheScoreOfItsProblemSoFar() {
        play("points");
        assertThat(get(room.instructor(), "/judgements").findValuesAsText("score"))
                .containsExactly("0", "0", "30", "30", "100", "30");
        assertThat(get(room.instructor(), "/judgements").findValuesAsText("judgement_type_id"))
                .containsExactly("WA", "WA", "AC", "WA", "AC", "AC");
        assertThat(get(room.instructor(), "/scoreboard").at("/rows/1/score").toString())
                .isEqualTo("{\"score\":30,\"time\":\"0:40:00.000\"}");
    }

    @Test
    void aTokenIsTakenAsABasicPasswordHereAndNowhereElse() {
        play("icpc");
        match.with("leaderboard", "staff").save();
        Reply refused = anybody().get("icpc/" + match.path()).expect(401);
        assertThat(refused.header("WWW-Authenticate")).startsWith("Basic");
        assertThat(refused.field("code")).isEqualTo("401");
        a.get("icpc/" + match.path() + "/event-feed").expect(404);
        String basic = "Basic "
                + Base64.getEncoder().encodeToString(("any:" + room.instructor().token()).getBytes(UTF_8));
        anybody().get("icpc/" + match.path(), "Authorization", basic).expect(200);
        anybody().get("me", "Authorization", basic).refusal(401);
    }

    @Test
    void theFeedKeepsAClientEqualToTheEndpointsUntilItsEnd() {
        play("icpc");
        String path = "icpc/" + match.path() + "/event-feed";
        Mirror mirror = new Mirror();
        try (LineStream feed = new LineStream(anybody(), path)) {
            assertMirrors(mirror.read(feed), anybody());
        }
        match.solve(b, problem, "large");
        anybody().get(path + "?since_token=unknown").expect(400);
        try (LineStream feed = new LineStream(anybody(), path + "?since_token=" + mirror.token)) {
            assertMirrors(mirror.read(feed), anybody());
            room.enrol(b);
            assertMirrors(mirror.read(feed), anybody());
            clock.advanceTo(match.minute(61));
            assertThat(mirror.read(feed)
                            .objects
                            .get("state/null")
                            .get("finalized")
                            .isNull())
                    .isTrue();
            assertThat(get(room.instructor(), "/state").get("finalized").isNull())
                    .isFalse();
            room.instructor().post(match.path() + "/thaw", "").expect(200);
            mirror.read(feed);
            clock.advance(Duration.ofSeconds(1));
            assertMirrors(mirror.read(feed), anybody());
            assertThat(feed.line()).isNull();
        }
        assertThat(mirror.objects.get("awards/winner").get("team_ids")).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"icpc", "points"})
    void everyAnswerFitsTheSpecificationsSchema(String scoring) {
        schemas = Requirements.outsideData("CCS_SCHEMAS", "the JSON schemas of icpc/ccs-specs");
        play(scoring);
        // With a judge error, which waits in the first phase and is settled in the second.
        publish(source.outputValidator("exit 1"));
        String failed = match.open(b, problem, "large").judged("anything").field("id");
        assertValid("api_information", anybody().get("/api/v1/icpc").json());
        assertValid("contests", anybody().get("icpc/contests").json());
        for (int phase = 0; phase < 2; phase++) {
            for (Client viewer : List.of(anybody(), room.instructor())) {
                assertValid("contest", get(viewer, ""));
                Stream.concat(COLLECTIONS.stream(), Stream.of("access", "state", "scoreboard"))
                        .forEach(endpoint -> assertValid(endpoint, get(viewer, "/" + endpoint)));
                try (LineStream feed = new LineStream(viewer, "icpc/" + match.path() + "/event-feed")) {
                    new Mirror().read(feed).events.forEach(event -> assertValid("event-feed", event));
                }
            }
            if (phase == 0) {
                room.instructor()
                        .post(
                                "submissions/" + failed + "/settle",
                                Client.json("verdict", "JE", "reason", "Unreadable."))
                        .expect(200);
            }
            clock.advance(Duration.ofHours(1));
            room.instructor().post(match.path() + "/thaw", "").expect(200);
        }
        assertThat(faults("scoreboard", get(anybody(), "/state"))).isNotEmpty();
    }

    private void assertValid(String schema, JsonNode document) {
        assertThat(faults(schema, document)).as("%s: %s", schema, document).isEmpty();
    }

    /** The schemas refer to each other by their addresses on the web, which are led to the folder. */
    private Set<ValidationMessage> faults(String schema, JsonNode document) {
        String published = "https://github.com/icpc/ccs-specs/raw/master/json-schema/";
        String folder = schemas.toUri().toString();
        return JsonSchemaFactory.getInstance(
                        SpecVersion.VersionFlag.V202012,
                        factory -> factory.schemaMappers(mappers -> mappers.mapPrefix(published, folder)))
                .getSchema(SchemaLocation.of(published + schema + ".json"))
                .validate(document);
    }
}
