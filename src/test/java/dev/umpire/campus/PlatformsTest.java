package dev.umpire.campus;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.nimbusds.jose.jwk.JWK;
import com.nimbusds.jose.jwk.JWKSet;
import dev.umpire.testing.Client;
import dev.umpire.testing.Reply;
import dev.umpire.testing.campus.CampusTest;
import dev.umpire.testing.campus.LmsUser;
import dev.umpire.testing.campus.TestLms;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@QuarkusTest
class PlatformsTest extends CampusTest {
    private Reply put(TestLms lms, String name, ObjectNode body) {
        return admin.send("PUT", "lti/platforms/" + (name == null ? lms.name : name), body.toString());
    }

    private String invite(TestLms lms, String origin) {
        return admin.post("lti/invitations", "{\"name\": \"%s\", \"origins\": [\"%s\"]}".formatted(lms.name, origin))
                .expect(201)
                .field("url");
    }

    @Test
    void onlyAdminsRegisterAndLink() {
        TestLms lms = unregistered(TestLms.Manner.MOODLE).register(admin);
        Client instructor = room.instructor();

        instructor
                .send("PUT", "lti/platforms/mine", lms.registration().toString())
                .refusal(403);
        instructor.get("lti/platforms").refusal(403);
        instructor.post("lti/invitations", "{}").refusal(403);
        instructor.post("lti/keys/rotate", "").refusal(403);
        instructor
                .send("PUT", room.path() + "/lms", Client.json("platform", lms.name, "context_id", "c"))
                .refusal(403);
    }

    @Test
    void aRegistrationIsCheckedAndCanBeSentBack() {
        TestLms lms = linkedWithoutRoster(TestLms.Manner.CANVAS);
        lms.launch(lms.claims(LmsUser.student()));

        admin.send(
                        "PUT",
                        "lti/platforms/" + lms.name,
                        admin.get("lti/platforms/" + lms.name).text())
                .expect(200);
        assertThat(put(lms, null, lms.registration().put("token_url", "http://lms.example.edu/token"))
                        .refusal(422))
                .contains("token_url", "https");
        put(lms, null, lms.registration().putNull("client_id")).refusal(422);
        put(lms, "twin", lms.registration()).refusal(409);
        put(lms, null, lms.registration().put("issuer", "https://other.example"))
                .refusal(409);
        admin.send("PUT", classroom().path() + "/lms", Client.json("platform", lms.name, "context_id", lms.contextId))
                .refusal(409);
    }

    @ParameterizedTest
    @EnumSource
    void anLmsRegistersItselfOnceByAnInvitation(TestLms.Manner manner) {
        TestLms lms = unregistered(manner);
        String address = lms.site.registering(invite(lms, lms.origin() + "/courses"));

        Reply page = browser().get(address).expect(200);

        assertThat(page.header("Content-Security-Policy")).endsWith("frame-ancestors " + lms.origin());
        assertThat(lms.site.registration.get("jwks_uri").asText())
                .isEqualTo(server.resolve("/lti/keys").toString());
        assertThat(lms.site.registration.toString().contains("privacy_level"))
                .isEqualTo(manner == TestLms.Manner.CANVAS);
        JsonNode stored = admin.get("lti/platforms/" + lms.name).json();
        assertThat(stored.get("client_id").asText()).isEqualTo(lms.clientId);
        assertThat(stored.get("deployment_ids")).hasSize(manner == TestLms.Manner.CANVAS ? 0 : 1);
        browser().get(address).expect(403);
    }

    @Test
    void registrationCallsNothingThatNoAdminHasNamed() {
        TestLms lms = unregistered(TestLms.Manner.MOODLE);

        browser().get(lms.site.registering("/lti/register?invitation=guess")).expect(403);
        assertThat(browser()
                        .get(lms.site.registering(invite(lms, "https://lms.example.edu")))
                        .expect(403)
                        .text())
                .contains("The invitation is for");

        assertThat(lms.requests).isEmpty();
    }

    @Test
    void aKeyIsPublishedBeforeAndAfterItSigns() throws Exception {
        List<JWK> before = JWKSet.parse(anybody().get("/lti/keys").text()).getKeys();

        String signing = admin.post("lti/keys/rotate", "").expect(200).field("key_id");

        List<JWK> after = JWKSet.parse(anybody().get("/lti/keys").text()).getKeys();
        assertThat(signing).isEqualTo(before.get(0).getKeyID());
        assertThat(after).hasSize(3).endsWith(before.get(0), before.get(1)).noneMatch(JWK::isPrivate);
    }

    @Test
    void removingAnLmsEndsItsSessionsAndKeepsTheStudents() {
        TestLms lms = linkedWithoutRoster(TestLms.Manner.MOODLE);
        Client student = lms.launch(lms.claims(LmsUser.student())).client();

        admin.delete("lti/platforms/" + lms.name).expect(204);

        student.get("me").refusal(401);
        room.instructor().get(room.path() + "/lms").refusal(404);
        assertThat(roster("username")).containsExactly(student.username());
    }
}
