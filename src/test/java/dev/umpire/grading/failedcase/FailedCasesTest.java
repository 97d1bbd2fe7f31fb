package dev.umpire.grading.failedcase;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.umpire.account.Role;
import dev.umpire.testing.Classroom;
import dev.umpire.testing.Client;
import dev.umpire.testing.HeldProgram;
import dev.umpire.testing.Match;
import dev.umpire.testing.Reply;
import dev.umpire.testing.ServiceTest;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import org.junit.jupiter.api.Test;

@QuarkusTest
class FailedCasesTest extends ServiceTest {
    /** It passes the sample of a small package, and nothing else. */
    private static final String SEVEN = "print(7)";

    private static Reply failedCase(Client staff, HeldProgram program) {
        program.judged();
        return await().until(
                        () -> staff.get(program.path() + "/failed-case").expect(200),
                        reply -> reply.field("computing").equals("false"));
    }

    private static Reply download(Client staff, HeldProgram program, String what) {
        return staff.get(program.path() + "/failed-case/" + what);
    }

    @Test
    void staffGetAGeneratedCaseWholeAndStudentsDoNot() {
        String slug = publish(smallPackage().generator("echo $1; seq 20000").reference("head -1"));
        Client student = student();
        Client admin = signedIn(Role.ADMIN);
        HeldProgram wrong = HeldProgram.python(student, slug, SEVEN);

        Reply shown = failedCase(admin, wrong);
        List<String> input =
                download(admin, wrong, "input").expect(200).text().lines().toList();

        assertThat(shown.field("name")).isEqualTo("secret/main/1");
        assertThat(shown.field("number")).isEqualTo("2");
        assertThat(shown.json().at("/input/lines/0/before").asText()).isEqualTo(input.get(0));
        assertThat(input).hasSize(20_001).endsWith("20000");
        assertThat(download(admin, wrong, "answer").expect(200).text()).isEqualTo(input.get(0) + "\n");
        for (String route : List.of("", "/input", "/answer")) {
            student.get(wrong.path() + "/failed-case" + route).refusal(404);
        }
        HeldProgram right = HeldProgram.python(student, slug, HeldProgram.ECHO);
        right.judged();
        admin.get(right.path() + "/failed-case").refusal(409);
    }

    @Test
    void aContestsStaffGetSecretCasesOnlyIfAnOwnerListedTheProblem() {
        String slug = publish(smallPackage().secret("drill-1", "41"));
        Client student = student();
        Client owner = signedIn(Role.ADMIN);
        Classroom room = classroom().enrol(student);
        Client assistant = room.assistant(student());
        room.assistant(owner);
        Match match = room.contest(slug).save();
        HeldProgram onSecret = HeldProgram.python(student, slug, SEVEN);
        HeldProgram onSample = HeldProgram.python(student, slug, "print(8)");

        assertThat(failedCase(assistant, onSample).field("name")).isEqualTo("sample/1");
        assertThat(download(assistant, onSample, "input").expect(200).text()).isEqualTo("7\n");
        Reply withheld = failedCase(room.instructor(), onSecret);
        assertThat(withheld.field("reason")).contains("no owner of the problem has listed it");
        assertThat(withheld.json().required("input").isNull()).isTrue();
        assertThat(withheld.json().required("expected").isNull()).isTrue();
        download(room.instructor(), onSecret, "input").refusal(403);
        download(room.instructor(), onSecret, "answer").refusal(403);

        owner.send("PUT", match.path(), match.settings().toString()).expect(200);
        assertThat(download(assistant, onSecret, "answer").expect(200).text()).isEqualTo("41\n");
    }

    @Test
    void allStaffGetADrill() {
        String slug = publish(smallPackage().generator("echo 7$1").drills("echo $(($1 % 3))"));
        Client student = student();
        Classroom room = classroom().enrol(student);
        room.contest(slug).save();
        HeldProgram wrong = HeldProgram.python(student, slug, "x = input()\nprint(x if x[0] == '7' else 'no')");

        assertThat(failedCase(room.instructor(), wrong).field("name")).contains("/drill-");
        assertThat(download(room.instructor(), wrong, "input").expect(200).text())
                .matches("[012]\n");
    }
}
