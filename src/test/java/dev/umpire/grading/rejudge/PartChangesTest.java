package dev.umpire.grading.rejudge;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.umpire.account.Role;
import dev.umpire.testing.Classroom;
import dev.umpire.testing.Client;
import dev.umpire.testing.Match;
import dev.umpire.testing.ServiceTest;
import dev.umpire.testing.SmallPackage;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What publishing other parts or points does to grades, before any rejudge. */
@QuarkusTest
class PartChangesTest extends ServiceTest {
    private Client ann;
    private Client bob;
    private Classroom room;
    private SmallPackage problem;
    private String slug;

    @BeforeEach
    void openACourse() {
        ann = student();
        bob = student();
        room = classroom().enrol(ann, bob);
        problem = smallPackage();
        slug = publishParts("small 30 10", "large 70 20");
    }

    /** Each is a name, its points and its generator's argument. */
    private String publishParts(String... parts) {
        return publish(problem.parts(Stream.of(parts)
                .map(part -> "{name: %s, points: %s, generator: 'generators/make {seed} %s'}"
                        .formatted((Object[]) part.split(" ")))
                .toArray(String[]::new)));
    }

    private void solve(Match match, Client student, String... parts) {
        Stream.of(parts).forEach(part -> match.solve(student, slug, part));
    }

    private String standing(Match match, Client student) {
        JsonNode own =
                student.get("me/score?contest=" + match.slug()).expect(200).json();
        return own.get("score") + " of " + own.get("full_score")
                + (own.at("/problems/0/solved").asBoolean() ? ", solved" : "");
    }

    private void extend(Match match, Client student) {
        match.grant(room.instructor(), "extensions", student, Client.json("ends_at", "" + match.minute(600)))
                .expect(200);
    }

    private List<String> logOf(Match match, Client student) {
        return room.instructor()
                .get(match.path() + "/log?student=" + student.username())
                .each("detail");
    }

    @Test
    void oneStudentsExtensionDoesNotHoldTheClassToNextTermsPoints() {
        Match match = room.contest(slug).save();
        solve(match, ann, "small", "large");
        extend(match, bob);
        clock.advanceTo(match.minute(120));
        publishParts("small 30 10", "large 50 20", "huge 20 30");

        assertThat(standing(match, ann)).isEqualTo("100 of 100, solved");
        solve(match, bob, "small", "large");
        assertThat(standing(match, bob)).isEqualTo("100 of 100, solved");
    }

    @Test
    void anExtensionCanStillEarnThePointsOfAPartThatHasBeenDropped() {
        Match match = room.contest(slug).save();
        solve(match, ann, "large");
        clock.advanceTo(match.minute(120));
        publishParts("large 100 20");
        extend(match, bob);
        solve(match, bob, "large");

        assertThat(standing(match, bob)).isEqualTo("100 of 100, solved");
        assertThat(standing(match, ann)).isEqualTo("70 of 100");

        signedIn(Role.ADMIN)
                .post("problems/" + slug + "/revisions/1/publish", "")
                .expect(200);
        match.with("problems", List.of()).save();
        match.with("problems", List.of(slug)).save();
        assertThat(standing(match, bob)).isEqualTo("100 of 100, solved");
    }

    @Test
    void reopeningAContestKeepsThePointsThatItsWorkWasDoneFor() {
        Match match = room.contest(slug).save();
        solve(match, ann, "small", "large");
        clock.advanceTo(match.minute(120));
        publishParts("small 30 10", "large 50 20", "huge 20 30");

        match.atMinute("ends_at", 600).save();
        assertThat(standing(match, ann)).isEqualTo("100 of 100, solved");
        match.atMinute("ends_at", 60).save();
        assertThat(standing(match, ann)).isEqualTo("100 of 100, solved");
    }

    @Test
    void newPointsInARunningContestAreLoggedAndToldForEachGrade() {
        Match match = room.contest(slug).save();
        solve(match, ann, "small", "large");
        solve(match, bob, "large");
        publishParts("small 50 10", "large 50 20");

        assertThat(standing(match, ann)).isEqualTo("100 of 100, solved");
        assertThat(ann.get("me/notices").each("message")).isEmpty();
        assertThat(logOf(match, ann)).isEmpty();
        assertThat(standing(match, bob)).isEqualTo("50 of 100");
        assertThat(bob.get("me/notices").each("message"))
                .singleElement()
                .asString()
                .contains("from 70 to 50");
        assertThat(logOf(match, bob)).singleElement().asString().contains("70 -> 50");
    }

    @Test
    void theReportOfAnUnpublishedRevisionSaysWhatItWouldDoToGrades() {
        publishParts("easy 50 10", "large 50 20");
        Client owner = signedIn(Role.ADMIN);
        String revisions = "problems/" + slug + "/revisions/";
        owner.post(revisions + "1/publish", "").expect(200);
        assertThat(owner.get(revisions + "2").text()).doesNotContain("Publishing this");

        Match match = room.contest(slug).save();
        solve(match, ann, "small");
        solve(match, bob, "large");
        assertThat(owner.get(revisions + "2").text())
                .contains(
                        "Publishing this",
                        "Week 1",
                        "small counts as easy",
                        "Grades that rise: 1. Grades that fall: 1.");
        assertThat(standing(match, bob)).isEqualTo("70 of 100");
    }

    @Test
    void aPartThatIsAddedAfterARenameMustBeSolved() {
        Match match = room.contest(slug).save();
        solve(match, ann, "small", "large");
        solve(match, bob, "small");
        publishParts("easy 30 11", "large 70 20");
        publishParts("easy 30 11", "large 70 20", "huge 50 30");
        assertThat(standing(match, ann)).isEqualTo("100 of 150");

        solve(match, ann, "huge");
        solve(match, bob, "huge");
        assertThat(standing(match, ann)).isEqualTo("150 of 150, solved");
        assertThat(standing(match, bob)).isEqualTo("80 of 150");
    }

    @Test
    void renamedPartsAreKnownByWhatMakesTheirInputs() {
        Match match = room.contest(slug).save();
        solve(match, ann, "large");
        publishParts("smaller 70 10", "larger 30 20");
        assertThat(standing(match, ann)).isEqualTo("30 of 100");
        solve(match, ann, "smaller");
        assertThat(standing(match, ann)).isEqualTo("100 of 100, solved");
    }

    @Test
    void aPartThatComesBackMustBeSolved() {
        Match match = room.contest(slug).save();
        publishParts("small 30 10");
        solve(match, ann, "small");
        signedIn(Role.ADMIN)
                .post("problems/" + slug + "/revisions/1/publish", "")
                .expect(200);
        assertThat(standing(match, ann)).isEqualTo("30 of 100");

        clock.advanceTo(match.minute(120));
        publishParts("small 30 10", "large 50 20");
        assertThat(standing(match, ann)).isEqualTo("30 of 100");
    }

    @Test
    void aPartThatWasRenamedBeforeAMergerIsEarnedOnce() {
        Match match = room.contest(slug).save();
        solve(match, ann, "small");
        solve(match, bob, "small");
        publishParts("easy 30 10", "hard 70 20");
        solve(match, ann, "easy");
        solve(match, bob, "hard");
        publishParts("main 100 30");
        assertThat(standing(match, ann)).isEqualTo("30 of 100");
        assertThat(standing(match, bob)).isEqualTo("100 of 100, solved");
    }

    @Test
    void sharesOfAPartAddUpToItsPoints() {
        Match match = room.contest(slug).save();
        extend(match, bob);
        clock.advanceTo(match.minute(120));
        publishParts("small 25 10", "a 25 1", "b 25 2", "c 25 3");
        solve(match, bob, "small", "a", "b", "c");
        assertThat(standing(match, bob)).isEqualTo("100 of 100, solved");
    }

    @Test
    void aDroppedPartDoesNotMakeUpForLateness() {
        Match match = room.contest(slug);
        match.with("late", Map.of("until", "" + match.minute(600), "percent_per_day", 15))
                .save();
        clock.advanceTo(match.minute(120));
        solve(match, ann, "small", "large");
        publishParts("large 100 20");
        solve(match, ann, "large");
        assertThat(standing(match, ann)).isEqualTo("85 of 100, solved");
    }
}
