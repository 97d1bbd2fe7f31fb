package dev.umpire.problem;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.testing.Classroom;
import dev.umpire.testing.Client;
import dev.umpire.testing.Match;
import dev.umpire.testing.Reply;
import dev.umpire.testing.ServiceTest;
import dev.umpire.testing.Surfer;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import org.junit.jupiter.api.Test;

@QuarkusTest
class CatalogTest extends ServiceTest {
    private static List<String> found(Client viewer, String query) {
        return viewer.get("problems?limit=1000&" + query).expect(200).each("slug");
    }

    @Test
    void problemsAreFoundByWordsTagsAndDifficulty() {
        String tag = newUsername();
        String trees = publish(smallPackage()
                .file("problem.yaml", "name: Erdős Numbers\nkeywords: " + tag + "\n")
                .file("statement/problem.en.md", "Walk along the trees.")
                .setting("tags: [shortest paths]\ndifficulty: hard\n"));
        String streets = publish(smallPackage()
                .file("statement/problem.en.md", "Walk along the streets.")
                .setting("tags: [" + tag + "]\ndifficulty: easy\n"));

        assertThat(found(anybody(), "tag=" + tag)).containsExactly(trees, streets);
        assertThat(found(anybody(), "tag=" + tag + ",Shortest+Paths")).containsExactly(trees);
        assertThat(found(anybody(), "tag=" + tag + "&difficulty=easy")).containsExactly(streets);
        assertThat(found(anybody(), "search=TREE+" + tag)).containsExactly(trees);
        assertThat(found(anybody(), "search=erdos+" + tag)).containsExactly(trees);
        assertThat(found(anybody(), "search=.*+" + tag)).isEmpty();
        Reply first = anybody().get("problems?limit=1&tag=" + tag);
        assertThat(first.json().at("/items/0/tags").toString()).isEqualTo("[\"shortest paths\",\"" + tag + "\"]");
        assertThat(found(anybody(), "tag=" + tag + "&after=" + first.field("next")))
                .containsExactly(streets);
        assertThat(anybody().get("problems?difficulty=tough").refusal(422)).contains("easy, medium or hard");
        anybody().get("problems?search=%00").refusal(422);
    }

    @Test
    void aContestsStudentsSeeNoTagsUntilItHasClosedForEverybody() {
        String tag = newUsername();
        String slug = publish(smallPackage().setting("tags: [" + tag + "]\ndifficulty: easy\n"));
        Client student = student();
        Client slow = student();
        Classroom room = classroom().enrol(student, slow);
        Match match = room.contest(slug).atMinute("starts_at", 10).save();
        match.grant(
                        room.instructor(),
                        "extensions",
                        slow,
                        Client.json("ends_at", match.minute(90).toString()))
                .expect(200);
        assertThat(found(student, "tag=" + tag)).containsExactly(slug);

        for (int minute : List.of(10, 80)) {
            clock.advanceTo(match.minute(minute));
            assertThat(student.get("problems/" + slug).text()).contains("\"tags\":[],\"difficulty\":null");
            assertThat(found(student, "tag=" + tag)).isEmpty();
            assertThat(found(student, "search=" + tag)).isEmpty();
            assertThat(found(room.instructor(), "tag=" + tag)).containsExactly(slug);
        }
        Surfer surfer = Surfer.signIn(student);
        for (String page : List.of("/", "/problems", "/problems/" + slug)) {
            assertThat(surfer.get(page).expect(200).text()).doesNotContain(tag);
        }
        clock.advanceTo(match.minute(92));
        assertThat(found(student, "tag=" + tag)).containsExactly(slug);
    }
}
