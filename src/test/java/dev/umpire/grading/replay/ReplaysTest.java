package dev.umpire.grading.replay;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.umpire.testing.Classroom;
import dev.umpire.testing.Client;
import dev.umpire.testing.HeldAttempt;
import dev.umpire.testing.HeldProgram;
import dev.umpire.testing.Match;
import dev.umpire.testing.Sandboxes;
import dev.umpire.testing.ServiceTest;
import dev.umpire.testing.Zips;
import io.quarkus.test.junit.QuarkusTest;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

@QuarkusTest
class ReplaysTest extends ServiceTest {
    private static String solveWith(Match match, Client student, String slug, String name, String source) {
        HeldAttempt attempt = match.open(student, slug, "main");
        String form = """
                --b
                Content-Disposition: form-data; name="output"; filename="out"

                %s
                --b
                Content-Disposition: form-data; name="source"; filename="%s"

                %s
                --b--
                """.replace("\n", "\r\n").formatted(attempt.input(), name, source);
        return attempt.submit(form.getBytes(UTF_8), "Content-Type", "multipart/form-data; boundary=b")
                .expect(201)
                .field("id");
    }

    @Test
    void staffSeeWhichProgramsMakeTheirOutputsAndDownloadThemByStudent() throws IOException {
        Sandboxes.require("python3");
        String slug = publish(smallPackage().secret("1", "1"));
        List<Client> students = List.of(student(), student(), student(), student());
        Classroom room = classroom().enrol(students.toArray(Client[]::new));
        Client staff = room.assistant(student());
        Match match = room.contest(slug).with("require_source", true).save();
        String honest = solveWith(match, students.get(0), slug, "random.py", "import random\n" + HeldProgram.ECHO);
        String unrelated = solveWith(match, students.get(1), slug, "mine.py", "print(5)");
        String crashing = solveWith(match, students.get(2), slug, "mine.py", "1 / 0");
        String foreign = solveWith(match, students.get(3), slug, "../../mine.rs", "fn main() {}");
        HeldProgram best = HeldProgram.python(students.get(3), slug, HeldProgram.ECHO);
        HeldProgram.python(students.get(3), slug, "print(0)").judged();

        students.get(0).post("submissions/" + honest + "/replay", "").refusal(403);
        students.get(0).post(match.path() + "/replays", "").refusal(403);
        students.get(0).get(match.path() + "/sources").refusal(403);
        staff.post(best.path() + "/replay", "").refusal(404);
        staff.post("submissions/" + honest + "/replay", "").expect(202);
        await().untilAsserted(
                        () -> assertThat(staff.get(match.path() + "/replays").each("replay"))
                                .containsExactly("same", "none", "none", "none"));
        staff.post(match.path() + "/replays", "").expect(202);
        await().untilAsserted(
                        () -> assertThat(staff.get(match.path() + "/replays").each("replay"))
                                .containsExactly("same", "different", "failed", "failed"));
        assertThat(staff.get("submissions/" + crashing + "/replay").field("detail"))
                .contains("ZeroDivisionError");
        assertThat(staff.get("submissions/" + unrelated).field("verdict")).isEqualTo("AC");

        Map<String, String> files =
                Zips.textsIn(staff.get(match.path() + "/sources").expect(200).bytes());
        String last = slug + "/" + students.get(3).username();
        assertThat(files)
                .hasSize(5)
                .containsEntry(slug + "/" + students.get(1).username() + "/main-" + unrelated + ".py", "print(5)")
                .containsEntry(last + "/main-" + foreign + ".rs", "fn main() {}")
                .containsEntry(last + "/program-" + best.id() + ".py", HeldProgram.ECHO);
    }
}
