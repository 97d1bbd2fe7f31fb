package dev.umpire.grading.drill;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.umpire.testing.AtOnce;
import dev.umpire.testing.Classroom;
import dev.umpire.testing.Client;
import dev.umpire.testing.Match;
import dev.umpire.testing.Reply;
import dev.umpire.testing.ServiceTest;
import dev.umpire.testing.Surfer;
import io.quarkus.test.junit.QuarkusTest;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;

@QuarkusTest
class DrillsTest extends ServiceTest {
    /** From 1 to 7 digits. */
    private static final String VARIED = "echo $(($1 % 10000000 / (1 + $1 % 1009) + 1))";

    private static Reply drills(Client student, String slug, String query) {
        return await().atMost(Duration.ofMinutes(1))
                .until(() -> student.get("problems/" + slug + "/drills" + query), reply -> reply.status() != 503);
    }

    private static Reply check(Client student, String slug, String id, String output) {
        return student.post("problems/" + slug + "/drills/" + id + "/check", output);
    }

    @Test
    void drillsAreMadeOnceAndComeSmallestFirstWithTheirAnswers() {
        String slug =
                publish(smallPackage().reference("read x; echo $((2 * x))").drills(VARIED));
        List<Reply> atOnce = AtOnce.run(3, i -> drills(student(), slug, "").expect(200));
        List<String> inputs = atOnce.get(0).each("input");
        assertThat(inputs)
                .hasSize(20)
                .doesNotHaveDuplicates()
                .isSortedAccordingTo(Comparator.comparing(input -> Long.parseLong(input.strip())));
        assertThat(atOnce.get(0).each("answer"))
                .isEqualTo(inputs.stream()
                        .map(input -> 2 * Long.parseLong(input.strip()) + "\n")
                        .toList());
        assertThat(atOnce).extracting(Reply::text).containsOnly(atOnce.get(0).text());

        Client student = student();
        assertThat(drills(student, slug, "?count=5").each("input")).isEqualTo(inputs.subList(0, 5));
        assertThat(drills(student, slug, "?count=45").each("input")).hasSize(45).containsAll(inputs);
        assertThat(drills(student, slug, "").text()).isEqualTo(atOnce.get(0).text());
        assertThat(drills(student, slug, "?count=201").refusal(422)).contains("200");
        drills(student, slug, "?count=many").refusal(400);
        drills(anybody(), slug, "").refusal(401);
        assertThat(drills(student, publish(smallPackage()), "").expect(200).each("id"))
                .isEmpty();
    }

    @Test
    void aDrillIsNeverAGradedCase() {
        String slug = publish(
                smallPackage().generator("echo $(($1 % 8))").secret("one", "-1").drills("echo $(($1 % 4 - 1))"));
        Client student = student();
        String given = student.open(slug).input();
        List<String> drills = drills(student, slug, "").each("input");
        assertThat(drills).isNotEmpty().isSubsetOf("0\n", "1\n", "2\n").doesNotContain(given);
        for (int i = 0; i < 12; i++) {
            assertThat(student().open(slug).input()).isNotIn(drills);
        }
    }

    @Test
    void aDrillIsNeverAGradedCaseThatIsStoredCompressed() {
        String slug = publish(smallPackage().generator("seq 600").drills("seq $((600 + $1 % 2))"));
        Client student = student();
        String given = student.open(slug).input();
        assertThat(drills(student, slug, "").each("input")).containsExactly(given + "601\n");
    }

    @Test
    void anOutputIsJudgedByTheProblemsRulesAndNothingIsStored() {
        String plain =
                publish(smallPackage().flags("float_absolute_tolerance, '0.5'").drills(VARIED));
        String several = publish(smallPackage()
                .outputValidator("read x; [ $((x % $(cat \"$1\"))) = 0 ] && exit 42; exit 43")
                .drills("echo $(($1 % 1000 + 2))"));
        Client student = student();
        JsonNode drill = drills(student, plain, "").json().at("/items/0");
        String id = drill.get("id").asText();
        assertThat(check(student, plain, id, drill.get("answer").asText().strip() + ".25\r\n")
                        .field("verdict"))
                .isEqualTo("AC");
        assertThat(check(student, plain, id, "-5").text()).contains("\"WA\"", "line 1");
        check(student, plain, id, "1".repeat(200_000)).refusal(413);
        check(student, several, id, "1").refusal(404);

        JsonNode other = drills(student, several, "").json().at("/items/0");
        long number = Long.parseLong(other.get("input").asText().strip());
        assertThat(check(student, several, other.get("id").asText(), 3 * number + "\n")
                        .field("verdict"))
                .isEqualTo("AC");
        assertThat(check(student, several, other.get("id").asText(), 3 * number + 1 + "\n")
                        .field("verdict"))
                .isEqualTo("WA");
        assertThat(student.get("submissions").each("id")).isEmpty();
    }

    @Test
    void aContestWithoutDrillsLeavesNoSideDoorWhileItRuns() {
        String slug = publish(smallPackage().drills(VARIED));
        Client student = student();
        String id = drills(student, slug, "").each("id").get(0);
        Classroom room = classroom().enrol(student);
        Match exam = room.contest(slug)
                .with("title", "Final exam")
                .with("drills", false)
                .save();
        Match homework = room.contest(slug).save();
        for (String query : List.of("", "?contest=" + exam.slug(), "?contest=" + homework.slug())) {
            assertThat(drills(student, slug, query).refusal(409)).contains("Final exam");
            student.post("problems/" + slug + "/drills/" + id + "/check" + query, "1")
                    .refusal(409);
        }
        Surfer surfer = Surfer.signIn(student);
        surfer.get("/problems/" + slug + "/drills").expect(409);
        assertThat(surfer.get("/problems/" + slug + "?contest=" + exam.slug()).text())
                .doesNotContain("/drills");
        drills(room.instructor(), slug, "?contest=" + exam.slug()).expect(200);
        clock.advanceTo(exam.minute(61));
        drills(student, slug, "").expect(200);
    }
}
