package dev.umpire.problem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.umpire.account.Role;
import dev.umpire.testing.Client;
import dev.umpire.testing.HeldAttempt;
import dev.umpire.testing.Reply;
import dev.umpire.testing.Sandboxes;
import dev.umpire.testing.ServiceTest;
import dev.umpire.testing.Setter;
import dev.umpire.testing.Surfer;
import io.quarkus.test.junit.QuarkusTest;
import java.time.Duration;
import java.util.Locale;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
class SimpleProblemTest extends ServiceTest {
    private static final String FORM = """
            {"title": "Thirds: \\"ü\\" \\\\ #1", "statement": "Print a third.", "tolerance": "1e-3",
             "generator": {"language": "python3", "source": "import sys\\r\\nprint(int(sys.argv[1]) % 10**6, sys.argv[2])"},
             "reference": {"language": "java", "source": "public class Third { public static void main(String[] a) { System.out.println(new java.util.Scanner(System.in).nextLong() / 3.0); } }"},
             "parts": [{"name": "1", "points": 12.5, "arguments": "a:b,c", "window": "10m", "submissions": 2}],
             "drill_arguments": "tiny", "wrong_solutions": [{"program": {"language": "python3", "source": "print(-1)"}, "hint": "It's: #never \\"negative\\"."}],
             "sample_input": "1 a", "sample_answer": "0.3333"}""";

    @Test
    void aFormBecomesAnOrdinaryPackage() {
        Sandboxes.require();
        Setter setter = setter();
        Client owner = setter.client();
        owner.send("PUT", setter.path() + "/form", FORM).expect(202);
        String revision = setter.path() + "/revisions/1";
        Reply checked = await().atMost(Duration.ofMinutes(2))
                .until(
                        () -> owner.get(revision),
                        reply -> !reply.field("status").equals("checking"));
        assertThat(checked.field("status")).as(checked.text()).isEqualTo("passed");
        assertThat(Surfer.signIn(owner).get("/" + revision).text())
                .contains("Give a layout and rules.", "Wrong solution 1")
                .doesNotContain(".yaml", "submissions/", "data/", "secret/", "validator");
        setter.publish("1", "").expect(200);
        assertThat(anybody().get(setter.path()).field("title")).isEqualTo("Thirds: \"ü\" \\ #1");
        assertThat(anybody().get(setter.path()).text())
                .contains("{\"name\":\"1\",\"points\":12.5,\"submissions\":2,\"window_seconds\":600}");
        HeldAttempt attempt = student().open(setter.slug());
        assertThat(attempt.input()).endsWith(" a:b,c\n");
        assertThat(attempt.hintFor("-1")).contains("It's: #never \"negative\".");
        assertThat(attempt.verdict(String.format(
                        Locale.ROOT, "%.4f", Long.parseLong(StringUtils.substringBefore(attempt.input(), " ")) / 3.0)))
                .isEqualTo("AC");
        assertThat(await().atMost(Duration.ofMinutes(1))
                        .until(() -> owner.get(setter.path() + "/drills?count=1"), reply -> reply.status() == 200)
                        .each("input"))
                .singleElement()
                .asString()
                .endsWith(" tiny\n");
        assertThat(owner.get(revision + "/form").field("tolerance")).isEqualTo("1e-3");
        signedIn(Role.INSTRUCTOR).get(revision + "/form").refusal(404);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Print a third. | ' ' | statement is missing",
                "java\" | cobol\" | must be one of java",
                "1e-3 | few | tolerance must be",
                "12.5 | -1 | points must be",
                "print(-1) | '' | wrong solution 1 is missing",
                "0.3333 | ' ' | both its input and its answer"
            })
    void aGapIsNamedAndNothingIsStored(String given, String instead, String complaint) {
        Sandboxes.require();
        Setter setter = setter();
        assertThat(setter.client()
                        .send("PUT", setter.path() + "/form", FORM.replace(given, instead))
                        .refusal(422))
                .contains(complaint);
        assertThat(setter.client().get("me/problems").each("slug")).isEmpty();
    }
}
