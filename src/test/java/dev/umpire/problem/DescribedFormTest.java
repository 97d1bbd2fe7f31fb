package dev.umpire.problem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.umpire.account.Role;
import dev.umpire.testing.Client;
import dev.umpire.testing.HeldAttempt;
import dev.umpire.testing.Reply;
import dev.umpire.testing.Sandboxes;
import dev.umpire.testing.ServiceTest;
import dev.umpire.testing.Setter;
import dev.umpire.testing.Surfer;
import io.quarkus.test.junit.QuarkusTest;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
class DescribedFormTest extends ServiceTest {
    private static final String FORM = """
            {"title": "Divisor", "statement": "Print a divisor of n. ![](a.png)",
             "input": "n\\r\\n", "where": ["# the limits", "4 <= n <= 10^9", "", "n is even"],
             "reference": {"language": "python3", "source": "print(2)"},
             "parts": [{"name": "small", "points": 100, "where": ["n <= 1000"]}],
             "checker_program": {"language": "python3", "source": "import umpire\\numpire.run(lambda i, a, o: o.require(i.integer() % o.integer(2, 999) == 0, 'No divisor.'))"},
             "images": [{"name": "a.png", "content": "YQ=="}], "difficulty": "easy"}""";

    private static Reply checked(Setter setter, String form) {
        Sandboxes.require();
        String revision = setter.path() + "/revisions/"
                + setter.client()
                        .send("PUT", setter.path() + "/form", form)
                        .expect(202)
                        .field("revision");
        return await().until(
                        () -> setter.client().get(revision),
                        reply -> !reply.field("status").equals("checking"));
    }

    @Test
    void aDescriptionAndACheckerMakeAProblemWhoseDownloadKeepsItsForm() {
        Setter setter = setter();
        Reply checked = checked(setter, FORM);
        assertThat(checked.field("status")).as(checked.text()).isEqualTo("passed");
        setter.publish("1", "").expect(200);

        HeldAttempt attempt = student().open(setter.slug());
        int n = Integer.parseInt(attempt.input().strip());
        assertThat(n).isEven().isBetween(4, 1000);
        assertThat(attempt.verdict("1")).isEqualTo("WA");
        assertThat(attempt.verdict(Integer.toString(n / 2))).isEqualTo("AC");
        assertThat(anybody().get(setter.path() + "/image?name=a.png").text()).isEqualTo("a");

        Client owner = setter.client();
        assertThat(setter.upload(owner.get(setter.path() + "/revisions/1/package")
                                .bytes())
                        .field("status"))
                .isEqualTo("passed");
        assertThat(owner.get(setter.path() + "/revisions/2/form").text())
                .isEqualTo(owner.get(setter.path() + "/revisions/1/form").text());
    }

    @Test
    void aDescriptionValidatesWhatAGeneratorBesideItPrints() {
        Setter setter = setter();
        Reply checked = checked(
                setter,
                FORM.replace(
                        "\"difficulty\"",
                        "\"generator\": {\"language\": \"python3\", \"source\": \"print(7)\"}, \"difficulty\""));

        assertThat(checked.field("status")).isEqualTo("failed");
        assertThat(Surfer.signIn(setter.client())
                        .get("/" + setter.path() + "/revisions/1")
                        .text())
                .contains("· Generator", "n is even")
                .doesNotContain("generators/", "umpire.yaml");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "n is even | m is even | where has a mistake in line 4, column 1",
                "n <= 1000 | - 5 <= n | If it is a minus",
                "n <= 1000 | n <= 1000 + k | parts[0].where has a mistake in line 1, column 13",
                "n\\r\\n | '' | generator is missing, and so is input",
                "a.png\", | ../a.png\", | images must be PNG",
                "YQ== | Y! | Base64",
                "\"easy\" | \"tough\" | difficulty must be",
                "\"difficulty\": \"easy\" | \"checker\": \"exact\" | cannot be combined",
                "\"points\": 100 | \"points\": 100, \"arguments\": \"5\" | are for a generator"
            })
    void aMistakeIsNamedAndNothingIsStored(String given, String instead, String complaint) {
        Sandboxes.require();
        Setter setter = setter();
        String form = FORM.replace(given, instead);
        assertThat(setter.client().send("PUT", setter.path() + "/form", form).refusal(422))
                .contains(complaint);
        assertThat(setter.client().get("me/problems").each("slug")).isEmpty();
    }

    @Test
    void aFreeOrderTakesNoTolerance() {
        Sandboxes.require();
        Setter setter = setter();
        String form = FORM.replaceFirst(
                "\"checker_program\".*",
                "\"checker\": \"case sensitive, lines in any order\", \"tolerance\": \"1e-6\",");

        assertThat(setter.client().send("PUT", setter.path() + "/form", form).refusal(422))
                .contains("cannot be combined with a free order");
    }

    @Test
    void examplesAreForInstructorsAndRunInTheSandboxWithinLimits() {
        Sandboxes.require();
        Client author = signedIn(Role.INSTRUCTOR);
        Function<String, Reply> withReference = source ->
                author.post("form/examples", FORM.replace("print(2)", source)).expect(200);
        student().post("form/examples", FORM).refusal(403);

        JsonNode example = withReference
                .apply("import os; print(input(), os.path.exists('" + data.root() + "'))")
                .json()
                .at("/examples/0");
        assertThat(example.get("answer").asText())
                .isEqualTo(example.get("input").asText().strip() + " False\n");
        assertThat(withReference.apply("while True: print(1)").field("failure"))
                .startsWith("On example 1, the reference solver");
        assertThat(withReference.apply("(").field("failure")).contains("SyntaxError");
        assertThat(author.post("form/examples", "{}").expect(200).text())
                .isEqualTo("{\"mistakes\":[],\"examples\":[],\"failure\":null}");
        assertThat(author.post("form/examples", FORM.replace("n <= 1000", "n <= k"))
                        .json()
                        .at("/mistakes/0")
                        .toString())
                .startsWith("{\"field\":\"where\",\"part\":1,\"line\":1,\"column\":6,");
    }
}
