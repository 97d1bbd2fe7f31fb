package dev.umpire.grading.appeal;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.umpire.account.Role;
import dev.umpire.testing.Classroom;
import dev.umpire.testing.Client;
import dev.umpire.testing.HeldAttempt;
import dev.umpire.testing.Reply;
import dev.umpire.testing.ServiceTest;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import org.junit.jupiter.api.Test;

@QuarkusTest
class AppealsTest extends ServiceTest {
    @Test
    void aCheckerByNameJudgesAtOnceAndStaffSeeWhatTheOutputLacks() {
        String slug =
                publish(smallPackage().remove("data").answer("1 2\\n3 4\\n").checker("lines in any order"));
        HeldAttempt attempt = student().open(slug);
        Reply wrong = attempt.submit("3 4\n2 1\n");
        JsonNode comparison = signedIn(Role.ADMIN)
                .get("submissions/" + wrong.field("id") + "/comparison")
                .json();

        assertThat(wrong.field("message")).startsWith("Line 2 of the output is wrong");
        assertThat(comparison.get("sent").findValuesAsText("marked")).containsExactly("", "2");
        assertThat(comparison.get("expected").findValuesAsText("marked")).containsExactly("1", "");
        assertThat(attempt.submit("3 4\n1 2\n").field("verdict")).isEqualTo("AC");
    }

    @Test
    void staffSeeTheDifferenceOnEachSidesOwnLine() {
        String slug = publish(smallPackage().answer("1 2\\n3 4\\n"));
        Client student = student();
        Classroom room = classroom().enrol(student);
        HeldAttempt attempt = room.contest(slug).save().open(student, slug, "main");
        String wrong = "submissions/" + attempt.judged("1\n2\n3\n5\n").field("id");
        JsonNode comparison =
                room.assistant(student()).get(wrong + "/comparison").expect(200).json();
        assertThat(comparison.at("/sent/lines/3").toString())
                .isEqualTo("{\"number\":4,\"before\":\"\",\"marked\":\"5\",\"after\":\"\"}");
        assertThat(comparison.at("/expected/lines/1").toString())
                .isEqualTo("{\"number\":2,\"before\":\"3 \",\"marked\":\"4\",\"after\":\"\"}");
        assertThat(room.instructor().get(wrong + "/answer").text()).isEqualTo("1 2\n3 4\n");

        JsonNode cutShort = room.instructor()
                .get("submissions/" + attempt.judged("1 2").field("id") + "/comparison")
                .json();
        assertThat(cutShort.get("expected").findValuesAsText("marked")).containsExactly("", "3");

        for (Client outsider : List.of(student, signedIn(Role.INSTRUCTOR))) {
            outsider.get(wrong + "/comparison").refusal(404);
            outsider.get(wrong + "/answer").refusal(404);
        }
    }
}
