package dev.umpire.grading.rejudge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.umpire.account.Role;
import dev.umpire.testing.Classroom;
import dev.umpire.testing.Client;
import dev.umpire.testing.HeldAttempt;
import dev.umpire.testing.Match;
import dev.umpire.testing.Reply;
import dev.umpire.testing.ServiceTest;
import dev.umpire.testing.SmallPackage;
import dev.umpire.testing.Surfer;
import io.quarkus.test.junit.QuarkusTest;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What a rejudge does to grades, and what it says that it does. */
@QuarkusTest
class RejudgeGradesTest extends ServiceTest {
    private static final String LOWER_NOBODY = "{\"lower_nobody\": true}";

    private Client ann;
    private Client bob;
    private Client owner;
    private Classroom room;
    private SmallPackage problem;
    private String slug;

    @BeforeEach
    void openACourse() {
        ann = student();
        bob = student();
        owner = signedIn(Role.ADMIN);
        room = classroom().enrol(ann, bob);
        problem = smallPackage().parts(part("small", 30), part("large", 70));
        slug = publish(problem);
    }

    private static String part(String name, int points) {
        return "{name: %s, points: %d, generator: 'generators/make {seed}'}".formatted(name, points);
    }

    private void solveBoth(Match match, Client student) {
        match.solve(student, slug, "small");
        match.solve(student, slug, "large");
    }

    private Reply preview() {
        String path = "rejudges/"
                + owner.post("problems/" + slug + "/rejudges", "").expect(202).field("id");
        return await().atMost(Duration.ofMinutes(1))
                .until(() -> owner.get(path), reply -> reply.field("status").equals("ready"));
    }

    private Reply apply(Reply preview, String choices) {
        return owner.post("rejudges/" + preview.field("id") + "/apply", choices).expect(200);
    }

    private static List<String> rows(JsonNode list, String... fields) {
        return list.valueStream()
                .map(row ->
                        Stream.of(fields).map(field -> row.path(field).asText()).collect(Collectors.joining(" ")))
                .toList();
    }

    private static List<String> students(Reply rejudge) {
        return rows(rejudge.json().required("students"), "username", "before", "after");
    }

    /** Ann's and Bob's. */
    private List<String> totals() {
        return room.gradebook("").stream()
                .skip(1)
                .map(line -> line.substring(line.lastIndexOf(',') + 1))
                .toList();
    }

    private static List<String> notices(Client student) {
        return student.get("me/notices").each("message");
    }

    @Test
    void loweringNobodyLeavesLastTermItsPointsAndGivesThemToTheWronged() {
        Match match = room.contest(slug).save();
        solveBoth(match, ann);
        match.solve(bob, slug, "small");
        match.fail(bob, slug, "large");
        clock.advanceTo(match.minute(120));
        publish(problem.parts(part("small", 30), part("large", 50)).outputValidator("exit 42"));

        Reply preview = preview();
        Reply applied = apply(preview, LOWER_NOBODY);

        assertThat(totals()).containsExactly("100.00", "100.00");
        assertThat(students(applied)).containsExactly(bob.username() + " 30 100");
        assertThat(preview.json().at("/with_lower_nobody/students"))
                .isEqualTo(applied.json().get("students"));
        assertThat(notices(ann)).isEmpty();
        assertThat(notices(bob)).singleElement().asString().contains("from 30 to 100");
    }

    @Test
    void thePreviewShowsWhoLosesToACutAndTheNewFullScore() {
        Match match = room.contest(slug).save();
        solveBoth(match, ann);
        clock.advanceTo(match.minute(120));
        publish(problem.parts(part("small", 30), part("large", 50)));

        Reply preview = preview();
        assertThat(rows(preview.json().path("full_scores"), "contest", "before", "after"))
                .containsExactly(match.slug() + " 100 80");
        assertThat(students(preview)).containsExactly(ann.username() + " 100 80");
        assertThat(apply(preview, "").json().get("full_scores"))
                .isEqualTo(preview.json().get("full_scores"));
        assertThat(totals()).containsExactly("80.00", "0.00");
        assertThat(room.instructor()
                        .get(match.path() + "/log?student=" + ann.username())
                        .each("detail"))
                .singleElement()
                .asString()
                .contains("100 -> 80");
    }

    @Test
    void aPartThatIsAddedUnsolvesNothingInAFinishedIcpcContest() {
        Match match = room.contest(slug).with("scoring", "icpc").save();
        solveBoth(match, ann);
        clock.advanceTo(match.minute(120));
        publish(problem.parts(part("small", 30), part("large", 70), part("huge", 50)));

        Reply applied = apply(preview(), "");

        assertThat(match.board(room.instructor()).each("solved")).containsExactly("1");
        assertThat(totals()).containsExactly("1.00", "0.00");
        assertThat(students(applied)).isEmpty();
    }

    @Test
    void loweringNobodyDoesNotRaiseTheFullScoreOfAFinishedContest() {
        Match match = room.contest(slug).save();
        match.solve(ann, slug, "small");
        clock.advanceTo(match.minute(120));
        publish(problem.parts(part("small", 30), part("large", 70), part("huge", 50)));

        apply(preview(), LOWER_NOBODY);

        assertThat(ann.get("me/score?contest=" + match.slug()).field("full_score"))
                .isEqualTo("100");
    }

    @Test
    void lateWorkIsPreviewedAndAnnouncedAtItsWorth() {
        publish(problem.parts(part("main", 100)).answer("faulty"));
        Match match = room.contest(slug);
        match.with("late", Map.of("until", match.minute(9000).toString(), "percent_per_day", 30))
                .save();
        match.grant(room.instructor(), "adjustments", ann, "{\"points\": 5, \"reason\": \"Neat\"}")
                .expect(200);
        clock.advanceTo(match.minute(120));
        HeldAttempt attempt = match.open(ann, slug, "main");
        assertThat(attempt.verdict(attempt.input())).isEqualTo("WA");
        publish(problem.reference("cat"));

        Reply preview = preview();
        assertThat(students(preview)).containsExactly(ann.username() + " 0 70");
        assertThat(rows(preview.json().get("students"), "grade_before", "grade_after"))
                .containsExactly("5 75");
        apply(preview, "");
        assertThat(totals()).containsExactly("75.00", "0.00");
        assertThat(notices(ann)).singleElement().asString().contains("from 0 to 70", "from 5 to 75");
    }

    @Test
    void theOwnerGainsNothingAndAStudentIsCountedOnce() {
        publish(problem.parts(part("main", 100)).answer("faulty"));
        HeldAttempt practice = ann.open(slug);
        practice.judged(practice.input());
        HeldAttempt ownPractice = owner.open(slug);
        ownPractice.judged(ownPractice.input());
        Match match = room.contest(slug).save();
        for (Client sender : List.of(ann, owner, room.instructor())) {
            HeldAttempt attempt = match.open(sender, slug, "main");
            assertThat(attempt.verdict(attempt.input())).isEqualTo("WA");
        }
        publish(problem.reference("cat"));

        Reply preview = preview();
        assertThat(students(preview)).containsExactly(ann.username() + " 0 100", ann.username() + " 0 100");
        assertThat(Surfer.signIn(owner).get("/rejudges/" + preview.field("id")).text())
                .contains("<dt>Students who gain</dt><dd>1</dd>");
        apply(preview, "");
        // An admin is also told of other problems' faults.
        assertThat(owner.get("me/notices?limit=1000").each("problem")).doesNotContain(slug);
        assertThat(notices(room.instructor())).isEmpty();
    }

    @Test
    void anOwnerWhoIsNotOnItsStaffLearnsNoGradeOfAContest() {
        Match match = room.contest(slug).save();
        match.solve(ann, slug, "small");
        publish(problem.answer("other"));
        Client author = signedIn(Role.INSTRUCTOR);
        owner.send("PUT", "problems/" + slug + "/owners/" + author.username(), "")
                .expect(200);

        JsonNode students =
                author.get("rejudges/" + preview().field("id")).json().required("students");

        assertThat(rows(students, "before", "after", "grade_before", "grade_after"))
                .containsExactly("30 0 null null");
    }
}
