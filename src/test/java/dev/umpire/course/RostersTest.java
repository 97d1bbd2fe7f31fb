package dev.umpire.course;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.testing.Classroom;
import dev.umpire.testing.Client;
import dev.umpire.testing.Match;
import dev.umpire.testing.Reply;
import dev.umpire.testing.ServiceTest;
import io.quarkus.test.junit.QuarkusTest;
import java.nio.charset.Charset;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
class RostersTest extends ServiceTest {
    private Classroom room;
    private String id;

    @BeforeEach
    void openACourse() {
        room = classroom();
        id = newUsername();
    }

    private static String counts(Reply report) {
        report.expect(200);
        return Stream.of("added", "updated", "unchanged", "dropped", "skipped")
                .map(report::field)
                .collect(Collectors.joining(" "));
    }

    private Reply students() {
        return room.instructor().get(room.path() + "/roster").expect(200);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {",|UTF-8", ";|UTF-8", ",|windows-1252"})
    void aRosterAsSpreadsheetsSaveItGivesOneStudentWithTheNameIntact(String separator, Charset charset) {
        String text = (charset.equals(UTF_8) ? "\uFEFF" : "") + "email" + separator + "name\r\n" + id + "@example.edu"
                + separator + "\"Núñez, Zoë\"\r\n";
        assertThat(counts(room.roster("", text.getBytes(charset)))).isEqualTo("1 0 0 0 0");
        assertThat(students().each("name")).containsExactly("Núñez, Zoë");
        assertThat(students().each("username")).containsExactly(id);
    }

    @Test
    void aCanvasExportComesBackAsAFileThatCanvasTakes() {
        String export = """
                Student,ID,SIS User ID,SIS Login ID,Section,HW 1 (9001),Current Score
                ,,,,,Manual Posting,
                    Points Possible,,,,,100.00,(read only)
                "Núñez, Zoë",501,00123456,%1$sa,Lab 1 and Lecture,87.50,87.50
                "Wu, Li",502,00123457,%1$sb,Lecture,EX,
                "Student, Test",599,,0123456789abcdef0123456789abcdef01234567,Lecture,,
                """.formatted(id);
        assertThat(counts(room.roster(export))).isEqualTo("2 0 0 0 3");
        assertThat(students().each("student_id")).containsExactly("00123456", "00123457");
        room.contest(publish(smallPackage()))
                .with("title", "Final Grade Project (2)")
                .save();
        assertThat(room.gradebook("?format=canvas"))
                .containsExactly(
                        "Student,ID,SIS User ID,SIS Login ID,Section,Final-Grade Project [2]",
                        "\"    Points Possible\",,,,,100.00",
                        "\"Núñez, Zoë\",501,00123456," + id + "a,Lab 1 and Lecture,0.00",
                        "\"Wu, Li\",502,00123457," + id + "b,Lecture,0.00");
    }

    @Test
    void aDroppedStudentComesBackWithEveryScoreAndStaffAreNeverDropped() {
        Client a = student();
        Client b = student();
        Client assistant = room.assistant(student());
        String problem = publish(smallPackage());
        Match match = room.enrol(a, b).contest(problem).save();
        String submission = match.solve(b, problem, "main").field("id");
        List<String> grades = room.gradebook("");
        assertThat(grades).anyMatch(line -> line.startsWith(b.username() + ",") && line.endsWith(",100.00,100.00"));

        assertThat(counts(room.roster("username\n" + a.username() + "\n" + assistant.username())))
                .isEqualTo("0 0 1 1 1");
        assertThat(room.gradebook("")).hasSize(2);
        assertThat(match.board(assistant).each("username")).isEmpty();
        match.tryToOpen(b, problem, "main").refusal(404);
        b.get("submissions/" + submission).expect(200);
        assertThat(assistant.get(room.path() + "/roster?dropped=true").each("username"))
                .containsExactly(b.username());

        assertThat(counts(room.roster("username\n" + a.username() + "\n" + b.username())))
                .isEqualTo("1 0 1 0 0");
        assertThat(room.gradebook("")).isEqualTo(grades);
        assertThat(match.board(a).each("score")).containsExactly("100");
        assertThat(assistant.get(room.path() + "/log?student=" + b.username()).each("action"))
                .containsExactly("enrol", "drop");
    }

    @Test
    void aBadRowChangesNothing() {
        room.roster("username,name,student_id\n" + id + ",Ann,1\n" + id + "b,Bob,2\n")
                .expect(200);
        String before = students().text();
        assertThat(room.roster("username,name\n" + id + "new,New\n" + id + ",Ann\n" + id + ",Another\n")
                        .refusal(422))
                .contains("3", "4");
        assertThat(room.roster("username,student_id\n" + id + "new,9\n" + id + ",7\n" + id + "renamed,1\n")
                        .refusal(422))
                .contains("Line 4 and line 3");
        room.roster("username,name\n").refusal(422);
        assertThat(room.roster("username\n" + room.instructor().username()).refusal(422))
                .contains("no student");
        room.roster("?dry_run=yes", "username\nx".getBytes(UTF_8)).refusal(422);
        room.roster("?dry-run=true", "username\nx".getBytes(UTF_8)).refusal(422);
        assertThat(students().text()).isEqualTo(before);
        assertThat(sql("select id from accounts where username = ?", id + "new"))
                .isEmpty();
    }

    @Test
    void aPreviewNamesWhoWouldGoAndWhichAccountsNoRosterMade() {
        Client leaving = student();
        Client stranger = student();
        room.enrol(leaving);
        Classroom.open(room.instructor(), clock)
                .roster("username\n" + id + "shared")
                .expect(200);
        String file = "username\n" + stranger.username() + "\n" + id + "shared\n" + id;
        Reply preview = room.roster("?dry_run=true", file.getBytes(UTF_8));
        assertThat(counts(preview)).isEqualTo("3 0 0 1 0");
        assertThat(preview.json().get("dropped_students").toString()).isEqualTo("[\"" + leaving.username() + "\"]");
        assertThat(preview.json().get("unverified").findValuesAsText("username"))
                .containsExactly(stranger.username());
        assertThat(preview.json().get("shared").findValuesAsText("username")).containsExactly(id + "shared");
        assertThat(preview.json().get("join_links")).isEmpty();
        assertThat(students().each("username")).containsExactly(leaving.username());
        assertThat(room.roster("", file.getBytes(UTF_8))
                        .json()
                        .get("join_links")
                        .findValuesAsText("username"))
                .containsExactly(stranger.username() + "-2", id);
    }

    @Test
    void rowsAreMatchedByUsernameElseStudentIdElseEmailAndMissingColumnsStay() {
        room.roster(
                        "username,name,student_id,email,section\n%1$sa,Ann,007,%1$sa@example.edu,A\n%1$sb,Bob,008,%1$sb@example.edu,A"
                                .formatted(id))
                .expect(200);
        assertThat(counts(room.roster(
                        "student_id,email,section\n007,%1$snew@example.edu,B\n,%1$sB@example.edu,A".formatted(id))))
                .isEqualTo("0 2 0 0 0");
        assertThat(students().each("username")).containsExactly(id + "a", id + "b");
        assertThat(students().each("name")).containsExactly("Ann", "Bob");
        assertThat(students().each("section")).containsExactly("B", "A");
    }

    @Test
    void anEmailNeverLeadsToTheAccountOfWhoeverRegisteredItsFirstHalf() {
        Client stranger = student();
        String file = "email\n%1$s@example.edu\n%1$s@example.org".formatted(stranger.username());
        room.roster(file).expect(200);
        List<String> made = List.of(stranger.username() + "-2", stranger.username() + "-3");
        assertThat(students().each("username")).isEqualTo(made);
        Classroom other = Classroom.open(room.instructor(), clock);
        assertThat(other.roster(file).json().get("shared").findValuesAsText("username"))
                .isEqualTo(made);
    }

    @Test
    void aRenumberedSheetGivesNobodyAnothersGrades() {
        room.roster("ID,Name,Email\n1,Ann,%1$sa@example.edu\n2,Bob,%1$sb@example.edu".formatted(id))
                .expect(200);
        assertThat(room.roster("ID,Email\n1," + id + "b@example.edu").refusal(422))
                .contains("Line 2", id + "a", id + "b");
        assertThat(room.roster("ID,Name\n1,Bob").refusal(422)).contains("Line 2");
        assertThat(counts(room.roster("?student_id_column=", ("ID,Email\n1," + id + "b@example.edu").getBytes(UTF_8))))
                .isEqualTo("0 0 1 1 0");
        assertThat(room.roster("ID,Name\n2,Robert")
                        .json()
                        .at("/updates/0/changes/0")
                        .asText())
                .isEqualTo("name: 'Bob' -> 'Robert'");
    }

    @Test
    void canvasGetsNoIdentityThatWasMadeUpHere() {
        String address = id + "@example.edu";
        room.roster("name,email\nAnn," + address).expect(200);
        room.roster("", room.instructor().get(room.path() + "/gradebook").bytes())
                .expect(200);
        assertThat(room.gradebook("?format=canvas")).endsWith("Ann,,," + address + ",");
        assertThat(counts(room.roster("Student,ID,SIS User ID,SIS Login ID,Section\nAnn,501,007," + address + ",A")))
                .isEqualTo("0 1 0 0 0");
        Client byHand = student();
        room.instructor()
                .send("PUT", room.path() + "/roster/" + byHand.username(), "")
                .expect(200);
        assertThat(room.instructor()
                        .get(room.path() + "/gradebook?format=canvas")
                        .refusal(409))
                .contains(byHand.username());
    }

    @Test
    void enrollingByHandIsCheckedAsAnImportIs() {
        room.roster("username,student_id\n" + id + ",007").expect(200);
        String path = room.path() + "/roster/";
        room.instructor()
                .send("PUT", path + student().username(), Client.json("student_id", "007"))
                .refusal(409);
        room.instructor()
                .send("PUT", path + student().username(), Client.json("email", "nope"))
                .refusal(422);
        room.instructor().send("PUT", path + "admin", "").refusal(409);
        assertThat(students().each("username")).containsExactly(id);
    }

    @Test
    void aRosterChangesNoAccountThatExists() {
        Client student = student();
        room.roster("username,name\n" + student.username() + ",Renamed").expect(200);
        assertThat(student.get("me").field("name")).isEqualTo(student.username());
    }

    @Test
    void namesStayTextInTheGradebookWhichReadsBackAsARoster() {
        List<String> names = List.of("=1+1", "<img src=x onerror=alert(1)>", "@SUM(A1)", "-2");
        room.roster(IntStream.range(0, 4)
                        .mapToObj(i -> id + "n" + i + "," + names.get(i))
                        .collect(Collectors.joining("\n", "username,name\n", "")))
                .expect(200);
        assertThat(students().each("name")).isEqualTo(names);
        assertThat(room.gradebook(""))
                .extracting(line -> line.split(",", -1)[1])
                .containsExactly("name", "'=1+1", names.get(1), "'@SUM(A1)", "'-2");
        assertThat(room.gradebook("?format=canvas").get(2)).startsWith("'=1+1,");
        assertThat(counts(room.roster(
                        "", room.instructor().get(room.path() + "/gradebook").bytes())))
                .isEqualTo("0 0 4 0 0");
        room.roster("username,name\n" + id + ",x;=1+1").expect(200);
        assertThat(room.gradebook("").get(1)).contains("x;'=1+1");
    }

    @Test
    void moodleGetsOnlyStudentsWhomItCanFind() {
        room.roster("email,student_id\n" + id + "@example.edu,007").expect(200);
        Match first = room.contest(publish(smallPackage())).save();
        Match second = room.contest().save();
        room.contest().atMinute("starts_at", 10).with("title", "Later").save();
        List<String> expected = List.of(
                "Email address,ID number,Week 1,Week 1 [" + second.slug() + "]", id + "@example.edu,007,0.00,0.00");
        assertThat(room.gradebook("?format=moodle")).isEqualTo(expected);
        assertThat(room.gradebook("?format=moodle&contest=" + first.slug()).get(0))
                .isEqualTo("Email address,ID number,Week 1");

        Client byHand = student();
        room.instructor()
                .send("PUT", room.path() + "/roster/" + byHand.username(), "")
                .expect(200);
        assertThat(room.instructor()
                        .get(room.path() + "/gradebook?format=moodle")
                        .refusal(409))
                .contains(byHand.username());
        assertThat(room.gradebook("?format=moodle&skip_unknown=true")).isEqualTo(expected);
    }
}
