package dev.umpire.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.account.Role;
import dev.umpire.testing.AtOnce;
import dev.umpire.testing.Classroom;
import dev.umpire.testing.Client;
import dev.umpire.testing.HeldAttempt;
import dev.umpire.testing.Match;
import dev.umpire.testing.Reply;
import dev.umpire.testing.Sandboxes;
import dev.umpire.testing.ServiceTest;
import dev.umpire.testing.Setter;
import dev.umpire.testing.Surfer;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Forms that stay open while somebody else saves, or signs in. */
@QuarkusTest
class OpenFormsTest extends ServiceTest {
    private static void assertRefusedAsChanged(Reply reply, String typed) {
        assertThat(reply.expect(409).text()).contains("since you opened this form", typed);
    }

    @Test
    void aCoursesLaterSaveIsRefusedUntilItsSenderInsists() {
        Classroom room = classroom();
        Surfer surfer = Surfer.signIn(room.instructor());
        String path = "/" + room.path() + "/settings";
        Surfer.OpenForm form = surfer.open(path, "Save the course");

        form.send("title", "Algorithms", "time_zone", "Europe/Oslo").expect(303);
        Reply later = form.send("title", "Graphs", "time_zone", "America/New_York");

        assertRefusedAsChanged(later, "Graphs");
        assertThat(room.instructor().get(room.path()).field("time_zone")).isEqualTo("Europe/Oslo");
        surfer.formIn(later, "Save mine").send().expect(303);
        assertThat(room.instructor().get(room.path()).field("title")).isEqualTo("Graphs");
    }

    @Test
    void ofSavesAtTheSameMomentOneIsTaken() {
        Classroom room = classroom();
        Surfer.OpenForm form =
                Surfer.signIn(room.instructor()).open("/" + room.path() + "/settings", "Save the course");

        List<Integer> statuses =
                AtOnce.run(24, i -> form.send("title", "Title " + i).status());

        assertThat(statuses).containsOnly(303, 409).containsOnlyOnce(303);
    }

    @Test
    void aStudentsRecordIsNeitherUndoneNorBroughtBack() {
        Client student = student();
        Classroom room = classroom().enrol(student);
        Surfer surfer = Surfer.signIn(room.instructor());
        String path = "/" + room.path() + "/students/" + student.username();
        Surfer.OpenForm form = surfer.open(path, "Save the record");

        form.send("name", "Ann", "section", "B").expect(303);
        assertRefusedAsChanged(form.send("name", "Ann Lee", "section", ""), "Ann Lee");
        assertThat(surfer.get(path).text()).contains("name=\"section\" value=\"B\"");

        Surfer.OpenForm fresh = surfer.open(path, "Save the record");
        surfer.post(path + "/drop").expect(303);
        fresh.send("name", "Ann Lee").expect(404);
        surfer.get(path).expect(404);
    }

    @Test
    void anOldFormGivesNoRoleBack() {
        Client admin = signedIn(Role.ADMIN);
        Client leaving = signedIn(Role.INSTRUCTOR);
        Surfer.OpenForm form = Surfer.signIn(admin).open("/admin/users/" + leaving.username(), "Save the role");

        form.send("role", "student").expect(303);

        assertRefusedAsChanged(form.send("role", "instructor"), "instructor");
        assertThat(leaving.get("me").field("role")).isEqualTo("student");
    }

    @Test
    void aGrantDoesNotReplaceOneThatItsPageDidNotShow() {
        Client ann = student();
        Client bob = student();
        Classroom room = classroom().enrol(ann, bob);
        Match match = room.contest().save();
        Surfer surfer = Surfer.signIn(room.instructor());
        String path = "/" + match.path() + "/extensions";
        Surfer.OpenForm points = surfer.open(path, "Make the adjustment");
        Surfer.OpenForm time = surfer.open(path, "Grant the extension");

        points.send("username", ann.username(), "points", "5", "reason", "Appeal")
                .expect(303);
        time.send("username", ann.username(), "time_factor", "2").expect(303);

        assertRefusedAsChanged(points.send("username", ann.username(), "points", "2", "reason", "Bonus"), "Bonus");
        assertRefusedAsChanged(time.send("username", ann.username(), "time_factor", "1.25"), "1.25");
        points.send("username", bob.username(), "points", "2", "reason", "Bonus")
                .expect(303);
        surfer.open(path, "Make the adjustment")
                .send("username", ann.username(), "points", "7", "reason", "Both")
                .expect(303);
    }

    @Test
    void anOldFormDoesNotShowAProblemThatHasBeenHidden() {
        Setter setter = setter();
        String slug = setter.release();
        Surfer.OpenForm form = Surfer.signIn(setter.client()).open("/problems/" + slug + "/revisions/1", "Published");

        form.send("visibility", "contest").expect(303);

        assertRefusedAsChanged(form.send("visibility", "public"), "public");
        anybody().get("problems/" + slug).refusal(404);
    }

    @Test
    void aProblemsLaterSaveMakesNoRevision() {
        Sandboxes.require();
        Client owner = signedIn(Role.INSTRUCTOR);
        Surfer surfer = Surfer.signIn(owner);
        String slug = "echo-" + owner.username();
        surfer.open("/teach/new-problem", "Save and check")
                .with("slug", slug)
                .send(problem("First words"))
                .expect(303);
        String path = "/problems/" + slug + "/revisions/1/form";
        Surfer.OpenForm form = surfer.open(path, "Save and check");
        Surfer.OpenForm upload = surfer.open("/problems/" + slug + "/revisions", "Upload the next revision");

        form.send(problem("Second words")).expect(303);

        assertRefusedAsChanged(form.send(problem("Third words")), "Third words");
        assertRefusedAsChanged(upload.send(), slug);
        assertThat(owner.get("problems/" + slug + "/revisions").each("revision"))
                .containsExactly("2", "1");
        assertThat(surfer.get(path).text()).contains("This is revision 1", "revision 2");
    }

    private static String[] problem(String statement) {
        return new String[] {
            "title", "Echo",
            "statement", statement,
            "generator_language", "python3",
            "generator", "import sys; print(sys.argv[1])",
            "reference_language", "python3",
            "reference", "print(input())",
            "name1", "main",
            "points1", "100"
        };
    }

    @Test
    void aPageSendsNothingAsTheNextStudentWhoSignsIn() {
        String slug = publish(smallPackage().secret("1", "1"));
        Client ann = student();
        Client bob = student();
        Surfer anns = Surfer.signIn(ann);
        Surfer bobs = Surfer.signIn(bob);
        Surfer.OpenForm input = anns.open("/problems/" + slug, "Get my input");
        Surfer.OpenForm program = anns.open("/problems/" + slug, "Run and judge");
        HeldAttempt attempt = ann.open(slug);
        Surfer.OpenForm output = anns.open("/problems/" + slug, "Paste your output");

        assertThat(input.under(bobs).send().expect(403).text()).contains("another account", bob.username());
        program.under(bobs).send("language", "python3", "code", "print(1)").expect(403);
        program.under(bobs)
                .send("language", "python3", "code", "#".repeat(100_000))
                .expect(403);
        output.under(bobs).send("pasted", attempt.input()).expect(403);

        assertThat(bob.get("submissions").each("id")).isEmpty();
        output.under(Surfer.signIn(ann)).send("pasted", attempt.input()).expect(303);
    }

    @Test
    void anExtensionThatHasChangedIsNotTakenBack() {
        Client student = student();
        Match match = classroom().enrol(student).contest().save();
        Client staff = match.instructor();
        match.grant(staff, "extensions", student, "{\"time_factor\": 2}").expect(200);
        Surfer surfer = Surfer.signIn(staff);
        String path = match.path() + "/extensions";
        Surfer.OpenForm form = surfer.open("/" + path, "Take back");

        match.grant(staff, "extensions", student, "{\"time_factor\": 3}").expect(200);

        assertRefusedAsChanged(form.send(), path);
        assertThat(staff.get(path).each("username")).containsExactly(student.username());
        surfer.open("/" + path, "Take back").send().expect(303);
        assertThat(staff.get(path).each("username")).isEmpty();
    }

    @Test
    void aContestsFormCarriesTheVersionThatTheApiGives() {
        Match match = classroom().contest().save();

        assertThat(Surfer.signIn(match.instructor())
                        .get("/" + match.path() + "/settings")
                        .text())
                .contains("name=\"version\" value=\""
                        + match.instructor().get(match.path()).field("version") + "\"");
    }
}
