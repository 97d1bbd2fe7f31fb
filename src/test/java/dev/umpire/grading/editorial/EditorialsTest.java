package dev.umpire.grading.editorial;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.testing.Classroom;
import dev.umpire.testing.Client;
import dev.umpire.testing.HeldAttempt;
import dev.umpire.testing.Match;
import dev.umpire.testing.ServiceTest;
import dev.umpire.testing.Setter;
import dev.umpire.testing.SmallPackage;
import dev.umpire.testing.Surfer;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

@QuarkusTest
class EditorialsTest extends ServiceTest {
    private static final String TEXT = "Just copy it. ![](plan.png)";

    private static SmallPackage explained(SmallPackage problem) {
        return problem.file("solution/solution.en.md", TEXT)
                .file("solution/plan.png", "plan")
                .file("solution/solution.en.pdf", "%PDF");
    }

    /** Every route must agree, in the API and on the pages. */
    private static void assertReads(Client reader, String slug, boolean reads) {
        Surfer surfer = Surfer.signIn(reader);
        String path = "problems/" + slug + "/editorial";
        for (String file : List.of("/image?name=plan.png", ".pdf")) {
            reader.get(path + file).expect(reads ? 200 : 403);
            surfer.get("/" + path + file).expect(reads ? 200 : 403);
        }
        assertThat(reader.get(path).expect(reads ? 200 : 403).text().contains(TEXT))
                .isEqualTo(reads);
        assertThat(surfer.get("/" + path).expect(200).text().contains("Just copy it."))
                .isEqualTo(reads);
    }

    private static void solve(Client student, String slug, String part) {
        HeldAttempt attempt = student.open(slug, part);
        assertThat(attempt.verdict(attempt.input())).isEqualTo("AC");
    }

    @Test
    void solvingEveryPartShowsItUnlessAnyContestIsOpenOrToCome() {
        Setter setter = setter();
        explained(setter.problem())
                .parts(
                        "{name: a, points: 30, generator: 'generators/make {seed}'}",
                        "{name: b, points: 70, generator: 'generators/make {seed}'}");
        String slug = setter.release();
        Client student = student();
        solve(student, slug, "a");
        assertReads(student, slug, false);
        solve(student, slug, "b");
        assertReads(student, slug, true);
        anybody().get(setter.path() + "/editorial").refusal(401);
        student.get(setter.path() + "/image?name=plan.png").refusal(404);
        student.get(setter.path() + "/statement.pdf").refusal(404);
        assertThat(student.get(setter.path()).text())
                .contains("\"has_editorial\":true")
                .doesNotContain("Just copy", "plan.png");

        Match others = classroom().contest(slug).atMinute("starts_at", 30).save();
        assertReads(student, slug, false);
        assertReads(setter.client(), slug, true);
        clock.advanceTo(others.minute(62));
        assertReads(student, slug, true);
        assertReads(student(), slug, false);
    }

    @Test
    void aContestShowsItToItsStudentsAfterTheLastLateDayOfTheLastExtension() {
        String slug = publish(explained(smallPackage()));
        Client idle = student();
        Client quick = student();
        Classroom room = classroom().enrol(idle, quick);
        Match match = room.contest(slug);
        match.with("late", Map.of("until", match.minute(120).toString(), "percent_per_day", 10))
                .save();
        match.grant(
                        room.instructor(),
                        "extensions",
                        idle,
                        Client.json("ends_at", match.minute(90).toString()))
                .expect(200);
        match.solve(quick, slug, "main");

        for (int minute : List.of(1, 62, 149)) {
            clock.advanceTo(match.minute(minute));
            quick.get("problems/" + slug + "/editorial").refusal(403);
        }
        clock.advanceTo(match.minute(152));
        assertReads(idle, slug, true);

        match.grant(
                        room.instructor(),
                        "extensions",
                        quick,
                        Client.json("ends_at", match.minute(200).toString()))
                .expect(200);
        assertReads(idle, slug, false);
    }

    @Test
    void aContestOutsideCoursesShowsItOnlyToThoseWhoTookPart() {
        String slug = publish(explained(smallPackage()));
        Client trier = student();
        Match open = Match.draft(setter().client(), clock, slug).save();
        open.open(trier, slug, "main");

        clock.advanceTo(open.minute(62));
        assertReads(trier, slug, true);
        assertReads(student(), slug, false);
    }

    @Test
    void aProblemWithoutOneSaysSo() {
        assertThat(student()
                        .get("problems/" + publish(smallPackage()) + "/editorial")
                        .refusal(404))
                .contains("has no editorial");
    }
}
