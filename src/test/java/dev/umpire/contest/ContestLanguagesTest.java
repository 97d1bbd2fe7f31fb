package dev.umpire.contest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.umpire.account.Role;
import dev.umpire.testing.Classroom;
import dev.umpire.testing.Client;
import dev.umpire.testing.HeldProgram;
import dev.umpire.testing.Match;
import dev.umpire.testing.Reply;
import dev.umpire.testing.Sandboxes;
import dev.umpire.testing.ServiceTest;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** A contest narrows the languages and sets their time factors. */
@QuarkusTest
class ContestLanguagesTest extends ServiceTest {
    /** Takes 0.5 s of CPU time on any machine. */
    private static final String BUSY = "import time\nwhile time.process_time() < 0.5: pass\nprint(input())\n";

    private String problem() {
        Sandboxes.require("python3", "c");
        return publish(smallPackage().secret("1", "1").problemYaml("limits: {time_limit: 0.25}\n"));
    }

    private Match contest(String problem, Client student) {
        return classroom().enrol(student).contest(problem);
    }

    private static Reply tryOut(Client student, String slug, String language) {
        return student.post(
                "problems/" + slug + "/tryouts", Client.json("language", language, "source", BUSY, "input", "1"));
    }

    @Test
    void settingsThatLeaveThemOutKeepThemAndSoDoesACopy() {
        Classroom course = classroom();
        Match contest = course.contest(publish(smallPackage()))
                .with("languages", List.of("python3", "c"))
                .with("time_factors", Map.of("python3", 2.5))
                .save();
        contest.settings().remove(List.of("languages", "time_factors"));
        JsonNode kept = contest.with("title", "Renamed").send().expect(200).json();
        JsonNode copy = course.instructor()
                .post(course.path() + "/copies", "{\"slug\": \"" + newUsername() + "\", \"shift_days\": 7}")
                .json()
                .at("/contests/0");
        for (JsonNode view : List.of(kept, copy)) {
            assertThat(view.required("languages")).hasToString("[\"python3\",\"c\"]");
            assertThat(view.required("time_factors")).hasToString("{\"python3\":2.5}");
        }
        course.instructor().send("PUT", contest.path(), kept.toString()).expect(200);

        assertThat(contest.with("languages", List.of("cobol"))
                        .send()
                        .expect(422)
                        .field("field"))
                .isEqualTo("languages");
        contest.with("languages", List.of());
        assertThat(contest.with("time_factors", Map.of("c", 0))
                        .send()
                        .expect(422)
                        .field("field"))
                .isEqualTo("time_factors.c");
        JsonNode cleared =
                contest.with("time_factors", Map.of()).send().expect(200).json();
        assertThat(cleared.required("languages")).isEmpty();
        assertThat(cleared.required("time_factors")).isEmpty();
        assertThat(course.instructor().get(contest.path() + "/log").each("detail"))
                .contains("languages: [python3, c] -> all; time_factors: [python3 2.5] -> none");
    }

    @Test
    void anotherLanguageIsRefusedAndIsListedNowhere() {
        String slug = problem();
        Client student = student();
        Match contest = contest(slug, student)
                .with("languages", List.of("c"))
                .with("time_factors", Map.of("c", 3))
                .save();

        Reply refused = HeldProgram.offer(student, slug, "language=python3", BUSY.getBytes(UTF_8));
        assertThat(refused.refusal(422)).contains("must be one of c ", contest.slug());
        tryOut(student, slug, "python3").expect(422);
        assertThat(student.get("submissions").each("id")).isEmpty();

        JsonNode view = student.get("problems/" + slug).json();
        assertThat(view.required("languages")).hasToString("[\"c\"]");
        assertThat(view.at("/language_limits/0/time_limit_seconds").asDouble()).isEqualTo(0.75);
        assertThat(anybody()
                        .get("problems/" + slug)
                        .json()
                        .required("languages")
                        .toString())
                .contains("python3");
        assertThat(student.get("icpc/contests/" + contest.slug() + "/languages")
                        .json()
                        .findValuesAsText("id"))
                .containsExactly("output", "c");
    }

    @Test
    void aNewFactorHoldsForNewRunsAndReachesOldOnesOnlyByARejudge() {
        String slug = problem();
        Client student = student();
        Match contest = contest(slug, student).save();
        HeldProgram early = HeldProgram.python(student, slug, BUSY);
        assertThat(early.result()).isEqualTo("TLE 0");

        contest.with("time_factors", Map.of("python3", 4)).send().expect(200);
        assertThat(early.result()).isEqualTo("TLE 0");
        assertThat(early.cases(student).json().required("time_limit_seconds").asDouble())
                .isEqualTo(0.25);
        assertThat(tryOut(student, slug, "python3").field("ended")).isEqualTo("finished");
        HeldProgram later = HeldProgram.python(student, slug, BUSY + "# again\n");
        assertThat(later.result()).isEqualTo("AC 100");

        Client admin = signedIn(Role.ADMIN);
        String rejudge =
                "rejudges/" + admin.post("problems/" + slug + "/rejudges", "").field("id");
        Runnable awaitPreview =
                () -> await().until(() -> admin.get(rejudge).field("status").equals("ready"));
        awaitPreview.run();
        assertThat(admin.get(rejudge).json().required("changes").findValuesAsText("submission"))
                .containsExactly(early.id());
        contest.with("time_factors", Map.of("python3", 8)).send().expect(200);
        assertThat(admin.post(rejudge + "/apply", "{}").refusal(409)).contains("time factor");
        awaitPreview.run();
        admin.post(rejudge + "/apply", "{}").expect(200);
        assertThat(early.result()).isEqualTo("AC 100");
        assertThat(early.cases(student).json().required("time_limit_seconds").asDouble())
                .isEqualTo(2.0);
        assertThat(sql(
                        "select distinct j.time_factor from judgements j where is_current and submission_id in (?, ?)",
                        Long.valueOf(early.id()),
                        Long.valueOf(later.id())))
                .containsExactly("8");

        contest.with("languages", List.of("c")).send().expect(200);
        assertThat(student.get("icpc/contests/" + contest.slug() + "/languages")
                        .json()
                        .findValuesAsText("id"))
                .as("its submissions refer to Python")
                .containsExactly("output", "c", "python3");
    }
}
