package dev.umpire.grading.program;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.umpire.account.Role;
import dev.umpire.run.Folders;
import dev.umpire.run.language.Languages;
import dev.umpire.testing.Client;
import dev.umpire.testing.HeldProgram;
import dev.umpire.testing.Match;
import dev.umpire.testing.Reply;
import dev.umpire.testing.ServiceTest;
import dev.umpire.testing.SmallPackage;
import io.quarkus.test.junit.QuarkusTest;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** What programs get, and what is shown of it to whom. */
@QuarkusTest
class ProgramVerdictsTest extends ServiceTest {
    private static final String LIMITS = "limits: {time_limit: 0.5, memory: 128, output: 1}\n";

    private SmallPackage fixed(String more) {
        return smallPackage().remove("umpire.yaml").problemYaml(LIMITS + more);
    }

    /** From programs in Python to their results. */
    private Map<String, HeldProgram> sendAndExpect(String slug, Map<String, String> expected) {
        Map<String, HeldProgram> sent = new HashMap<>();
        expected.keySet().forEach(source -> sent.put(source, HeldProgram.python(student(), slug, source)));
        assertThat(sent)
                .allSatisfy((source, program) ->
                        assertThat(program.result()).as(source).isEqualTo(expected.get(source)));
        return sent;
    }

    private static List<String> verdicts(Reply cases) {
        return cases.json().required("cases").findValuesAsText("verdict");
    }

    @Test
    void eachFaultHasItsVerdict() {
        String slug = publish(fixed("").secret("1", "11").secret("2", "22"));
        Map<String, String> expected = Map.of(
                HeldProgram.ECHO,
                "AC 100",
                "print(7)",
                "WA 0",
                "while True: pass",
                "TLE 0",
                "held = b'x' * (200 << 20); print(input())",
                "MLE 0",
                "import sys; print('debug\\n' * 3000, file=sys.stderr); held = b'x' * (1 << 40)",
                "MLE 0",
                "while True: print('x' * 1000)",
                "OLE 0",
                "print(input()); raise SystemExit(3)",
                "RTE 0",
                "print(",
                "CE 0");
        Map<String, HeldProgram> sent = sendAndExpect(slug, expected);
        assertThat(sent.get("print(").judged().field("message"))
                .contains("SyntaxError")
                .doesNotContain(data.root().toString());
        HeldProgram constant = sent.get("print(7)");
        assertThat(verdicts(constant.cases(constant.student())))
                .as("it stops early")
                .containsExactly("AC", "WA");
    }

    @Test
    void programsAreTakenAsStudentsWriteThem() {
        String slug = publish(smallPackage()
                .problemYaml("constants: {n: 5}\nlimits: {time_limit: 5, memory: 256}\n")
                .secret("1", "11"));
        String java = """
                package edu.week1;
                // public class Old, by Zoë
                class Helper {}
                public class Homework_3 {
                    public static void main(String... a) { System.out.println(new java.util.Scanner(System.in).nextInt()); }
                }
                """;
        List<HeldProgram> sent = List.of(
                HeldProgram.send(student(), slug, "java", "\uFEFF" + java.replace("\n", "\r\n")),
                HeldProgram.send(
                        student(),
                        slug,
                        "python3",
                        "\uFEFFx = input()\r\nprint(x)\r\n".getBytes(StandardCharsets.UTF_16LE)),
                HeldProgram.send(
                        student(), slug, "python3", "# Zoë\nprint(input())".getBytes(StandardCharsets.ISO_8859_1)),
                HeldProgram.send(student(), slug, "java", """
                        class ATest { void run() { Zed.main(null); } }
                        class Zed { public static void main(String[] a) { System.out.println(new java.util.Scanner(System.in).next()); } }"""),
                HeldProgram.send(
                        student(),
                        slug,
                        "c",
                        "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); int a[1][1] = {{n}}; printf(\"%d\", a[0][0]); }"));
        assertThat(sent).extracting(HeldProgram::result).containsOnly("AC 100");
    }

    @Test
    void aStudentSeesAFailedSampleAndNothingOfASecretCase() {
        String slug = publish(fixed("").secret("telling-name", "31337"));
        Client admin = signedIn(Role.ADMIN);
        Client student = student();
        HeldProgram leaking = HeldProgram.python(student, slug, """
                import sys
                x = input()
                print(x); print('read', x, file=sys.stderr)
                sys.exit(0 if x == '7' else 211)""");
        assertThat(leaking.result()).isEqualTo("RTE 0");
        Reply own = leaking.cases(student);
        assertThat(own.text()
                        + leaking.judged().field("message")
                        + student.get(leaking.path() + "/judgements").each("message"))
                .doesNotContain("31337", "code 211", "telling-name");
        assertThat(leaking.judged().json().has("staff_message")).isFalse();
        assertThat(own.json().at("/cases/0/memory_bytes").asLong()).isGreaterThan(1 << 20);
        assertThat(own.json().at("/cases/1").properties())
                .filteredOn(field -> !field.getValue().isNull())
                .extracting(Map.Entry::getKey)
                .containsOnly("number", "group", "verdict");
        assertThat(own.field("largest_seconds")).matches("0\\.\\d");
        JsonNode forStaff = leaking.cases(admin).json().at("/cases/1");
        assertThat(forStaff.toString()).contains("read 31337", "code 211", "telling-name");
        assertThat(forStaff.required("memory_bytes").asLong()).isGreaterThan(1 << 20);
        student().get(leaking.path() + "/cases").refusal(404);

        Client colleague = signedIn(Role.INSTRUCTOR);
        Match borrowed = Match.draft(colleague, clock, slug).save();
        HeldProgram prying = new HeldProgram(
                colleague,
                HeldProgram.offer(
                                colleague,
                                slug,
                                "language=python3&contest=" + borrowed.slug(),
                                "x = input(); print(x) if x == '7' else exit('read ' + x)".getBytes(UTF_8))
                        .expect(202)
                        .field("id"));
        assertThat(prying.cases(colleague).text() + prying.judged().text())
                .as("the staff of a contest that lists the problem")
                .contains("telling-name")
                .doesNotContain("read 31337");

        HeldProgram wrong =
                HeldProgram.python(student, slug, "import sys; print(8); print('thinking', file=sys.stderr)");
        JsonNode failure = wrong.cases(student).json().at("/cases/0/failure");
        assertThat(List.of(
                        failure.at("/output/lines/0/marked").asText(),
                        failure.at("/expected/lines/0/marked").asText(),
                        failure.at("/errors").asText()))
                .containsExactly("8", "7", "thinking");
    }

    @Test
    void groupsEarnTheirPointsWithTheValidatorsShares() {
        String slug = publish(
                fixed("type: scoring\n")
                        .file("data/secret/a/test_group.yaml", "max_score: 20\n")
                        .file("data/secret/b/test_group.yaml", "max_score: 60\nscore_aggregation: sum\n")
                        .file("data/secret/c/test_group.yaml", "max_score: 20\nrequire_pass: [secret/a]\n")
                        .secret("a/1", "1")
                        .secret("a/2", "2")
                        .secret("b/1", "3")
                        .secret("b/2", "4")
                        .secret("b/3", "5")
                        .secret("c/1", "6")
                        .outputValidator(
                                "read said; read wanted <\"$2\"; echo \"it is $wanted\" >\"$3/teammessage.txt\"; [ $said != half ] || { echo 0.5 >\"$3/score_multiplier.txt\"; exit 42; }; [ $said = $wanted ] && exit 42; exit 43"));
        Client student = student();
        HeldProgram partial =
                HeldProgram.python(student, slug, "x = input(); print({'1': 'no', '3': 'no', '4': 'half'}.get(x, x))");
        assertThat(partial.result()).isEqualTo("WA 30");
        assertThat(partial.cases(student).json().required("parts").findValuesAsText("score"))
                .containsExactly("0", "30", "0");
        assertThat(verdicts(partial.cases(student))).containsExactly("AC", "WA", "WA", "AC", "AC");
        assertThat(partial.cases(student).text() + partial.judged().text()).doesNotContain("it is");
    }

    @Test
    void inAnInteractiveProblemARejectionThatCameFirstDecides() {
        String slug = publish(smallPackage().game().secret("1", "1"));
        String winning = "while input() != 'win': print(2, flush=True)\n";
        Map<String, String> expected = Map.of(
                winning,
                "AC 100",
                winning + "raise SystemExit(1)",
                "RTE 0",
                "print(9, flush=True)\nwhile True: pass",
                "WA 0",
                "raise SystemExit(1)",
                "RTE 0");
        sendAndExpect(slug, expected);
    }

    /** The validator is one of the server's own programs, and so can count its calls outside. */
    @Test
    void aNearMissIsRunAgainAndAClearOneIsNot() throws IOException {
        Path calls = Files.createTempFile(data.root(), "calls", "");
        String slug = publish(fixed("")
                .problemYaml("limits: {time_limit: 1}\n")
                .secret("1", "1")
                .outputValidator("echo >>'" + calls + "'; exit 42"));
        String busy = "import time\nwhile time.process_time() < %s: pass";
        assertThat(HeldProgram.python(student(), slug, busy.formatted("1.05")).result())
                .isEqualTo("TLE 0");
        assertThat(Files.readAllLines(calls)).hasSize(2);
        assertThat(HeldProgram.python(student(), slug, busy.formatted("1.4")).result())
                .isEqualTo("TLE 0");
        assertThat(Files.readAllLines(calls)).hasSize(2);
    }

    @Test
    void withoutSecretCasesAProgramIsJudgedOnGeneratedOnesThatOutlastTheRevision() {
        SmallPackage problem = smallPackage()
                .parts(
                        "{name: small, points: 30, generator: 'generators/make s{seed}'}",
                        "{name: large, points: 70, generator: 'generators/make l{seed}'}");
        String slug = publish(problem);
        Client admin = signedIn(Role.ADMIN);
        Supplier<List<String>> expected = () -> HeldProgram.python(student(), slug, "print(7)")
                .cases(admin)
                .json()
                .findValuesAsText("detail");

        assertThat(HeldProgram.python(student(), slug, "print(input().replace('l', ''))")
                        .result())
                .isEqualTo("WA 30");
        List<String> before = expected.get();
        publish(problem.file("statement/problem.en.md", "Print it again.\n"));
        assertThat(expected.get()).isEqualTo(before).anyMatch(detail -> detail.matches("(?s).*s\\d{6}.*"));
    }

    @Test
    void underPassFailEachPartIsJudgedWhateverBecameOfThoseBefore() {
        String slug = publish(smallPackage()
                .parts(
                        "{name: small, points: 30, generator: 'generators/make {seed}'}",
                        "{name: large, points: 70, generator: 'generators/make {seed}'}")
                .secret("small/1", "s")
                .secret("large/1", "l")
                .secret("large/2", "l")
                .file("data/secret/small/test_group.yaml", "")
                .file("data/secret/large/test_group.yaml", ""));

        HeldProgram sent = HeldProgram.python(student(), slug, "print(input().replace('l', ''))");

        assertThat(sent.result()).isEqualTo("WA 30");
        assertThat(verdicts(sent.cases(sent.student()))).containsExactly("AC", "WA", "AC");
    }

    @Test
    void onBothJosephusProblemsTheRecurrenceIsAcceptedAndTheListEarnsSmall() throws IOException {
        Map<HeldProgram, String> expected = new HashMap<>();
        for (String slug : List.of("josephus", "josephusfn")) {
            for (Path file : Folders.files(Path.of("problems", slug, "submissions"))) {
                String result = Map.of("accepted", "AC 100", "brute_force", "TLE 30")
                        .get(file.getParent().getFileName().toString());
                if (result != null) {
                    String language =
                            Languages.ofFile(file.toString()).orElseThrow().code();
                    expected.put(HeldProgram.send(student(), slug, language, Files.readString(file)), result);
                }
            }
        }
        String ownMain = """
                package mine;
                interface Predictor { long predictTheWinner(int n, long k); }
                public class Main implements Predictor {
                    private long predictTheWinner(int[] n, int k) { return 0; }
                    public static void main(String[] a) { System.out.println("testing"); }
                    public long predictTheWinner(int n, long k) { long w = 0; for (int i = 1; i <= n; i++) w = (w + k) % i; return w + 1; }
                }""";
        expected.put(HeldProgram.send(student(), "josephusfn", "java", ownMain), "AC 100");
        assertThat(expected)
                .hasSize(7)
                .allSatisfy((sent, result) ->
                        assertThat(sent.result()).as(sent.judged().text()).isEqualTo(result));
        assertThat(HeldProgram.offer(student(), "josephusfn", "language=c", "int x;".getBytes(UTF_8))
                        .refusal(422))
                .contains("java, python3, cpp");
    }
}
