package dev.umpire.grading;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.umpire.testing.Classroom;
import dev.umpire.testing.Client;
import dev.umpire.testing.Match;
import dev.umpire.testing.ServiceTest;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import org.junit.jupiter.api.Test;

@QuarkusTest
class ProspectsTest extends ServiceTest {
    @Test
    void progressFollowsTheStudentsOwnTermsAndOpensNothing() {
        String slug = publish(smallPackage().partWith("window: 10m"));
        Client student = student();
        Classroom room = classroom().enrol(student);
        Match match = room.contest(slug).with("attempts", 2).save();
        match.grant(room.instructor(), "extensions", student, "{\"time_factor\": 1.5}")
                .expect(200);
        String path = "problems/" + slug + "/progress";
        assertThat(student.get(path).text())
                .isEqualTo(
                        "{\"contest\":\"" + match.slug()
                                + "\",\"obstacle\":null,\"program_obstacle\":null,\"parts\":[{\"name\":\"main\",\"solved\":false,\"attempt\":null,\"attempts_left\":2,\"window_seconds\":900}]}");
        match.solve(student, slug, "main");
        assertThat(student.get(path).text()).contains("\"solved\":true", "\"attempts_left\":1", "\"state\":\"solved\"");
        clock.advanceTo(match.minute(61));
        assertThat(student.get(path + "?contest=" + match.slug()).field("obstacle"))
                .contains("closed for you");
        assertThat(student.get(path).text()).contains("\"contest\":null", "\"solved\":false");
    }

    @Test
    void whatIsDueGoesByOnesOwnDeadline() {
        String slug = publish(smallPackage());
        Client student = student();
        Classroom room = classroom().enrol(student);
        Match extended = room.contest(slug)
                .atMinute("ends_at", 10)
                .atMinute("freeze_at", 0)
                .save();
        Match usual = room.contest().save();
        room.contest().atMinute("ends_at", 10).save();
        extended.grant(
                        room.instructor(),
                        "extensions",
                        student,
                        Client.json("ends_at", extended.minute(90).toString()))
                .expect(200);
        extended.solve(student, slug, "main");
        clock.advanceTo(usual.minute(11));
        List<JsonNode> due = student.get("me/due")
                .json()
                .get("items")
                .valueStream()
                .filter(item -> item.at("/contest/course").asText().equals(room.slug()))
                .toList();
        assertThat(due)
                .extracting(item -> item.at("/contest/slug").asText() + " " + item.at("/score/score"))
                .containsExactly(usual.slug() + " 0", extended.slug() + " 100");
        assertThat(student.get("me/score").field("score")).isEqualTo("0");
        assertThat(student.get("me/score?contest=" + extended.slug()).field("full_score"))
                .isEqualTo("100");
    }
}
