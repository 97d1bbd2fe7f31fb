package dev.umpire.grading.tryout;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.testing.Client;
import dev.umpire.testing.HeldProgram;
import dev.umpire.testing.Maxima;
import dev.umpire.testing.Reply;
import dev.umpire.testing.Sandboxes;
import dev.umpire.testing.ServiceTest;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import org.junit.jupiter.api.Test;

@QuarkusTest
class TryoutsTest extends ServiceTest {
    private static Reply tryOut(Client student, String slug, String language, String source, String input) {
        Sandboxes.require(language);
        return student.post(
                "problems/" + slug + "/tryouts", Client.json("language", language, "source", source, "input", input));
    }

    private static Reply python(Client student, String slug, String source, String input) {
        return tryOut(student, slug, "python3", source, input);
    }

    private List<String> rowsOf(Client student) {
        return sql(
                "select 1 from tryouts t join accounts a on a.id = account_id where username = ?", student.username());
    }

    @Test
    void aProgramRunsOnItsOwnInputWithoutAVerdictAnAnswerOrATrace() {
        String slug = publish(smallPackage().answer("the-answer\\n").file("data/sample/1.ans", "the-answer\n"));
        Client student = student();
        String source = "import sys\nprint(repr(sys.stdin.read()), '\\0')\nprint('debug', file=sys.stderr)";

        Reply run = python(student, slug, source, "\uFEFF1 2\r\n3").expect(200);

        assertThat(run.field("ended")).isEqualTo("finished");
        assertThat(run.field("output")).isEqualTo("'1 2\\n3\\n' ?\n");
        assertThat(run.field("errors")).isEqualTo("debug");
        assertThat(run.field("exit_code")).isEqualTo("0");
        assertThat(run.json().required("memory_bytes").asLong()).isPositive();
        assertThat(run.json().required("verdict").isNull()).isTrue();
        assertThat(run.text()).doesNotContain("the-answer");
        assertThat(student.get("submissions").each("id")).isEmpty();
        assertThat(rowsOf(student)).isEmpty();
    }

    @Test
    void itSaysHowARunEnded() {
        String slug = publish(smallPackage().problemYaml("limits: {time_limit: 0.5}\n"));
        Client student = student();

        Reply broken =
                tryOut(student, slug, "c", "int main() { return x; }", "").expect(200);
        assertThat(broken.field("ended")).isEqualTo("compile_error");
        assertThat(broken.field("compiler")).contains("undeclared");

        Reply crashed = python(student, slug, "print('a' * 70000)\nexit(3)", "").expect(200);
        assertThat(crashed.field("ended")).isEqualTo("run_time_error");
        assertThat(crashed.field("message")).isEqualTo("It exited with code 3.");
        assertThat(crashed.field("output")).isEqualTo("a".repeat(65_536));
        assertThat(crashed.field("output_truncated")).isEqualTo("true");

        assertThat(python(student, slug, "while True: pass", "").expect(200).field("ended"))
                .isEqualTo("time_limit");
    }

    @Test
    void aDriverIsBuiltIn() {
        Client student = student();
        String input =
                student.get("problems/josephusfn").json().at("/samples/0/input").asText();
        String output = python(student, "josephusfn", "def predictTheWinner(n, k):\n    return 424242\n", input)
                .expect(200)
                .field("output");

        assertThat(output.lines()).isNotEmpty().allMatch(line -> line.endsWith("424242"));
    }

    @Test
    void badRequestsAreRefused() {
        String slug = publish(smallPackage());
        String path = "problems/" + slug + "/tryouts";
        Client student = student();

        assertThat(python(student, slug, HeldProgram.ECHO, "1".repeat((256 << 10) + 1))
                        .refusal(413))
                .contains("The input", "256 KiB");
        assertThat(python(student, slug, " ", "1").refusal(422)).contains("source is missing");
        assertThat(student.post(path, Client.json("language", "cobol", "source", "x", "input", ""))
                        .refusal(422))
                .contains("language must be one of");
        assertThat(student.post(path, Client.json("language", "python3", "source", "x"))
                        .refusal(422))
                .contains("input or counterexample");
        assertThat(python(student, publish(smallPackage().game()), HeldProgram.ECHO, "1")
                        .refusal(409))
                .contains("interactive");
        python(anybody(), slug, HeldProgram.ECHO, "1").refusal(401);
    }

    @Test
    void onlyThoseWhoMaySendAProgramMayTryOne() {
        String slug = publish(smallPackage());
        Client student = student();
        classroom()
                .enrol(student)
                .contest(slug)
                .with("modes", List.of("output"))
                .save();

        assertThat(python(student, slug, HeldProgram.ECHO, "1").refusal(409)).contains("does not take the mode source");
    }

    @Test
    void anAccountHasOneAtATimeAndARowThatNobodyTookExpires() {
        String slug = publish(smallPackage());
        Client student = student();
        sql("""
                insert into tryouts (id, account_id, revision_id, language, source, input, expires_at)
                select gen_random_uuid(), a.id, published_revision_id, 'c', '', '', ?::timestamptz from accounts a, problems
                where username = ? and slug = ? returning 1""", clock.instant().plusSeconds(10).toString(), student.username(), slug);

        assertThat(python(student, slug, HeldProgram.ECHO, "1").refusal(409)).contains("Another program of yours");
        clock.advanceTo(clock.instant().plusSeconds(11));
        assertThat(python(student, slug, HeldProgram.ECHO, "1").expect(200).field("output"))
                .isEqualTo("1\n");
        assertThat(rowsOf(student)).isEmpty();
    }

    @Test
    void aMendedProgramIsJudgedOnACounterexampleThatTheCallerMaySee() {
        String slug = publish(Maxima.in(smallPackage()));
        Client student = student();
        HeldProgram wrong = HeldProgram.python(student, slug, Maxima.WRONG);
        Reply found = wrong.counterexample();

        Reply again = retry(student, slug, Maxima.WRONG, wrong).expect(200);
        assertThat(again.field("verdict")).isEqualTo("WA");
        assertThat(again.field("output")).isEqualTo(found.field("output"));
        assertThat(retry(student, slug, Maxima.RIGHT, wrong).expect(200).field("verdict"))
                .isEqualTo("AC");
        assertThat(student.get("submissions").each("id")).containsExactly(wrong.id());

        retry(student(), slug, Maxima.RIGHT, wrong).refusal(404);
        assertThat(retry(student, publish(smallPackage()), Maxima.RIGHT, wrong).refusal(422))
                .contains("which is not to");
        classroom().enrol(student).contest(slug).with("drills", false).save();
        assertThat(retry(student, slug, Maxima.RIGHT, wrong).refusal(409))
                .contains("no counterexample that you may see");
    }

    private static Reply retry(Client student, String slug, String source, HeldProgram refuted) {
        return student.post(
                "problems/" + slug + "/tryouts",
                Client.json("language", "python3", "source", source, "counterexample", refuted.id()));
    }
}
