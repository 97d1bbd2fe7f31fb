package dev.umpire.grading.program;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.awaitility.Awaitility.await;

import dev.umpire.account.Role;
import dev.umpire.testing.Classroom;
import dev.umpire.testing.Client;
import dev.umpire.testing.HeldAttempt;
import dev.umpire.testing.HeldProgram;
import dev.umpire.testing.Match;
import dev.umpire.testing.Reply;
import dev.umpire.testing.Sandboxes;
import dev.umpire.testing.ServiceTest;
import dev.umpire.testing.SmallPackage;
import dev.umpire.testing.Surfer;
import dev.umpire.testing.Zips;
import io.quarkus.test.junit.QuarkusTest;
import java.io.IOException;
import java.util.Arrays;
import java.util.Base64;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Programs of several files, on their whole way through the service. */
@QuarkusTest
class SeveralFilesTest extends ServiceTest {
    private static final String RUN = "\uFEFFfrom lib.echo import echo\r\nprint(echo(input()))\r\n";
    private static final String ECHO = "def echo(line):\n    return line\n";

    private static byte[] python(String wrapper, String echo) {
        return new Zips()
                .file(wrapper + "/run.py", RUN)
                .file(wrapper + "/lib/echo.py", echo)
                .file(wrapper + "/.git/pack", "#".repeat(1 << 20))
                .file("__MACOSX/" + wrapper + "/._run.py", "\0")
                .bytes();
    }

    private static HeldProgram send(Client student, String slug, byte[] zip) {
        return new HeldProgram(
                student, HeldProgram.offer(student, slug, "", zip).expect(202).field("id"));
    }

    @Test
    void aZipIsJudgedDownloadedTriedOutAndRejudged() throws IOException {
        Sandboxes.require("python3");
        SmallPackage problem = smallPackage().secret("1", "1");
        String slug = publish(problem);
        Client student = student();
        Classroom room = classroom().enrol(student);
        Match match = room.contest(slug).save();
        String evenFails = "def echo(line):\n    return 0 if line == '22222' else line\n";
        String id = HeldProgram.offer(student, slug, "key=k", python("hw", evenFails))
                .expect(202)
                .field("id");
        assertThat(HeldProgram.offer(student, slug, "key=k", python("again", evenFails))
                        .expect(200)
                        .field("id"))
                .isEqualTo(id);
        HeldProgram sent = new HeldProgram(student, id);
        assertThat(sent.result()).isEqualTo("AC 100");

        Map<String, String> files = Map.of("run.py", RUN, "lib/echo.py", evenFails);
        Reply download = student.get(sent.path() + "/content");
        assertThat(download.header("Content-Disposition")).endsWith("submission-" + id + ".zip");
        assertThat(Zips.textsIn(download.bytes())).isEqualTo(files);
        String folder = slug + "/" + student.username() + "/program-" + id;
        assertThat(Zips.textsIn(room.instructor().get(match.path() + "/sources").bytes()))
                .containsOnlyKeys(folder + "/run.py", folder + "/lib/echo.py");

        String inApi = "icpc/" + match.path() + "/submissions/" + id;
        String href = room.instructor().get(inApi).json().at("/files/0/href").asText();
        assertThat(Zips.textsIn(
                        room.instructor().get("icpc/" + href).expect(200).bytes()))
                .isEqualTo(files);
        assertThat(student.get(inApi).json().required("files")).isEmpty();
        student().get("icpc/" + href).expect(404);
        anybody().get("icpc/" + href).expect(401);

        String zip = Base64.getEncoder().encodeToString(python("hw", ECHO));
        assertThat(student.post("problems/" + slug + "/tryouts", Client.json("zip", zip, "input", "45"))
                        .expect(200)
                        .field("output"))
                .isEqualTo("45\n");
        student.post("problems/" + slug + "/tryouts", Client.json("zip", "%", "input", "45"))
                .refusal(422);

        publish(problem.secret("2", "22222"));
        signedIn(Role.ADMIN).rejudge(slug);
        assertThat(student.get(sent.path() + "/judgements").each("verdict")).containsExactly("WA", "AC");
    }

    @Test
    void projectsInJavaAndCppAreBuiltAndAnUnclearStartIsNamed() {
        Sandboxes.require("java");
        Sandboxes.require("cpp");
        Sandboxes.require("python3");
        String slug = publish(smallPackage().secret("1", "1"));
        byte[] maven = new Zips()
                .file("app/src/main/java/edu/App.java", """
                        package edu;
                        public class App { public static void main(String[] a) { edu.io.Echo.run(); } }""")
                .file("app/src/main/java/edu/io/Echo.java", """
                        package edu.io;
                        public class Echo {
                            public static void run() { System.out.println(new java.util.Scanner(System.in).next()); }
                        }""")
                .file("app/src/test/java/edu/AppTest.java", "import org.junit.Test;")
                .file("app/target/classes/edu/App.class", "stale")
                .bytes();
        byte[] cmake = new Zips()
                .file("p/src/app.cpp", "#include \"echo.h\"\nint main() { echo(); }")
                .file("p/src/echo.cpp", "#include <cstdio>\nvoid echo() { char s[99]; scanf(\"%s\", s); puts(s); }")
                .file("p/src/echo.h", "void echo();")
                .bytes();
        assertThat(send(student(), slug, maven).result()).isEqualTo("AC 100");
        assertThat(send(student(), slug, cmake).result()).isEqualTo("AC 100");
        Client student = student();
        HeldProgram unclear = send(
                student,
                slug,
                new Zips().file("one.py", "print(1)").file("two.py", "print(2)").bytes());
        assertThat(unclear.result()).isEqualTo("CE 0");
        assertThat(unclear.cases(student).field("compiler")).contains("one.py or two.py");
    }

    @Test
    void aHintNamesTheFileAndTheLine() {
        Sandboxes.require("python3");
        String slug = publish(smallPackage().secret("1", "1"));
        HeldProgram sent = send(student(), slug, python("hw", "def echo(line):\n\n    return 1 // 0\n"));
        assertThat(sent.result()).isEqualTo("RTE 0");
        assertThat(sent.judged().field("message"))
                .startsWith("The program was started at run.py. It fails on sample 1.");
        assertThat(sent.counterexample().field("hint")).contains("at line 3 of echo.py");
    }

    private static Reply attach(HeldAttempt attempt, Map<String, byte[]> sources) {
        StringBuilder form = new StringBuilder();
        String field = "--b\r\nContent-Disposition: form-data; name=\"%s\"; filename=\"%s\"\r\n\r\n%s\r\n";
        form.append(field.formatted("output", "out", attempt.input()));
        sources.forEach((name, bytes) -> form.append(field.formatted("source", name, new String(bytes, ISO_8859_1))));
        return attempt.submit(
                (form + "--b--\r\n").getBytes(ISO_8859_1), "Content-Type", "multipart/form-data; boundary=b");
    }

    @Test
    void anAttachedZipIsReplayedAndABadOneCostsNoTry() throws IOException {
        Sandboxes.require("python3");
        String slug = publish(smallPackage().secret("1", "1"));
        Client student = student();
        Client other = student();
        Classroom room = classroom().enrol(student, other);
        Match match = room.contest(slug).with("require_source", true).save();
        HeldAttempt attempt = match.open(student, slug, "main");
        int tries = attempt.triesLeft();
        byte[] zip = python("hw", ECHO);
        byte[] cut = Arrays.copyOf(zip, zip.length / 2);
        assertThat(attach(attempt, Map.of("hw.zip", cut)).refusal(422)).contains("cut short");
        assertThat(HeldProgram.offer(student, slug, "", cut).refusal(422)).contains("cut short");
        assertThat(HeldProgram.offer(student, slug, "", "Rar!\32\7\0".getBytes(UTF_8))
                        .refusal(422))
                .contains("RAR");
        assertThat(HeldProgram.offer(student, slug, "language=java", zip).refusal(422))
                .contains("no source file in Java", "run.py");
        assertThat(attempt.triesLeft()).isEqualTo(tries);
        assertThat(student.get("submissions").each("id")).isEmpty();

        String id = attach(attempt, Map.of("hw.zip", zip)).expect(201).field("id");
        assertThat(Zips.textsIn(student.get("submissions/" + id + "/source").bytes()))
                .containsOnly(entry("run.py", RUN), entry("lib/echo.py", ECHO));
        assertThat(Surfer.signIn(student).get("/submissions/" + id).text()).contains("lib/echo.py", "return line");
        attach(
                        match.open(other, slug, "main"),
                        Map.of("a.py", "import b".getBytes(UTF_8), "b.py", HeldProgram.ECHO.getBytes(UTF_8)))
                .expect(201);
        room.instructor().post(match.path() + "/replays", "").expect(202);
        await().untilAsserted(() -> assertThat(
                        room.instructor().get(match.path() + "/replays").each("replay"))
                .containsExactly("same", "same"));
    }
}
