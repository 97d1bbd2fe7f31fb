package dev.umpire.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.testing.BrowserTest;
import dev.umpire.testing.Classroom;
import dev.umpire.testing.Client;
import dev.umpire.testing.Tab;
import io.quarkus.test.junit.QuarkusTest;
import org.junit.jupiter.api.Test;

@QuarkusTest
class RosterJourneyTest extends BrowserTest {
    @Test
    void aLateJoinerBringsANewPreviewAndRegisteredStudentsGetTheirSeats() {
        Classroom room = classroom();
        Client claiming = student();
        Client confirmed = student();
        Client late = student();
        String file = "username,name\n" + claiming.username() + ",Ann Lee\n" + confirmed.username() + ",Bob Roe";
        try (Tab staff = tabOf(room.instructor());
                Tab student = tabOf(claiming)) {
            staff.go("/" + room.path() + "/roster")
                    .drop("form[data-drop]", "class.csv", file.getBytes(UTF_8))
                    .click("Preview")
                    .sees("#preview", "no seat");
            assertThat(staff.at("#preview dd").allInnerTexts()).containsExactly("2", "0", "0", "0", "0");
            late.post(
                            "join/"
                                    + room.instructor()
                                            .post(room.path() + "/join-links", "")
                                            .field("code"),
                            "")
                    .expect(200);
            staff.click("Import this roster").sees("#preview", "Nothing was imported");
            assertThat(staff.at("#preview dd").allInnerTexts()).containsExactly("2", "0", "0", "1", "0");
            staff.click("Import this roster").sees("h1", "Password links");

            student.go(staff.at("samp").first().innerText())
                    .follow("Take the seat as " + claiming.username())
                    .sees("You are in Algorithms, as " + claiming.username());
            student.go("/account")
                    .fill("Alias", "Owl " + claiming.username())
                    .follow("Save the alias")
                    .sees("fieldset", "Algorithms, where you are now Owl " + claiming.username());

            staff.follow("Back to the roster").sees("Accounts to confirm").inspect("roster-confirm");
            staff.follow("Confirm").sees("Bob Roe is enrolled as " + confirmed.username());
            assertThat(staff.at("tbody th small").allInnerTexts())
                    .containsExactly(claiming.username(), confirmed.username());
        }
    }
}
