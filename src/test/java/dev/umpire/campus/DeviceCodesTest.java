package dev.umpire.campus;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.testing.Client;
import dev.umpire.testing.Reply;
import dev.umpire.testing.Surfer;
import dev.umpire.testing.campus.CampusTest;
import dev.umpire.testing.campus.LmsUser;
import dev.umpire.testing.campus.PlainBrowser;
import dev.umpire.testing.campus.TestLms;
import io.quarkus.test.junit.QuarkusTest;
import java.time.Duration;
import java.util.Locale;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class DeviceCodesTest extends CampusTest {
    private Reply code;

    @BeforeEach
    void askForACode() {
        code = anybody().post("device-codes", "").expect(201);
    }

    private Reply collect() {
        return anybody().post("device-tokens", Client.json("device_code", code.field("device_code")));
    }

    private Reply answer(Surfer surfer, String... pressed) {
        return surfer.open(
                        "/device?code="
                                + code.field("user_code")
                                        .toLowerCase(Locale.ROOT)
                                        .replace("-", ""),
                        "Approve")
                .send(pressed);
    }

    @Test
    void anApprovedCodeGivesOneToken() {
        Client student = student();
        assertThat(collect().expect(200).json().get("token").isNull()).isTrue();

        answer(Surfer.signIn(student), "approve", "true").expect(303);

        assertThat(new Client(server, null, collect().field("token")).get("me").field("username"))
                .isEqualTo(student.username());
        collect().refusal(404);
    }

    @Test
    void theShortCodeGivesNoToken() {
        answer(Surfer.signIn(student()), "approve", "true");

        anybody()
                .post("device-tokens", Client.json("device_code", code.field("user_code")))
                .refusal(404);
    }

    @Test
    void aCodeCanBeTurnedDown() {
        answer(Surfer.signIn(student())).expect(303);

        assertThat(collect().refusal(404)).contains("turned down");
    }

    @Test
    void aCodeEndsAfterTenMinutes() {
        Surfer surfer = Surfer.signIn(student());
        clock.advance(Duration.ofSeconds(601));

        surfer.get(code.field("url")).expect(404);
        collect().refusal(404);
    }

    @Test
    void anApprovalEndsWithItsSession() {
        Surfer surfer = Surfer.signIn(student());
        answer(surfer, "approve", "true");

        surfer.post("/logout");

        collect().refusal(404);
    }

    @Test
    void aTokenFromALaunchHasOnlyItsRights() {
        TestLms lms = linkedWithoutRoster(TestLms.Manner.CANVAS);
        PlainBrowser browser = lms.launch(lms.claims(LmsUser.instructor()));
        admin.send("PATCH", "users/" + browser.username(), Client.json("role", "admin"))
                .expect(200);

        browser.submit(browser.get(code.field("url")), "Approve", "approve", "true");

        Client terminal = new Client(server, null, collect().field("token"));
        terminal.get(room.path() + "/gradebook").expect(200);
        assertThat(terminal.get("users").refusal(403)).contains("You came from your LMS");
    }
}
