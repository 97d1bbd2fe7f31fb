package dev.umpire.standings.gradebook;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.account.Role;
import dev.umpire.testing.Classroom;
import dev.umpire.testing.Client;
import dev.umpire.testing.Match;
import dev.umpire.testing.Reply;
import dev.umpire.testing.ServiceTest;
import dev.umpire.testing.Surfer;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;

/** Grades as staff and students see and download them. */
@QuarkusTest
class GradebookPagesTest extends ServiceTest {
    private static String rosterOf(String... usernames) {
        return List.of(usernames).stream()
                .map(name -> name + "," + name + "@example.edu")
                .collect(Collectors.joining("\n", "username,email\n", "\n"));
    }

    @Test
    void anAnonymisedAccountIsLeftOutOfTheFileForAnLms() {
        String stays = newUsername();
        String leaves = newUsername();
        Classroom room = classroom();
        room.roster(rosterOf(stays, leaves)).expect(200);
        room.contest(publish(smallPackage())).save();
        signedIn(Role.ADMIN).post("users/" + leaves + "/anonymise", "").expect(200);

        assertThat(room.gradebook("?format=canvas"))
                .hasSize(3)
                .last()
                .asString()
                .contains(stays);
        assertThat(room.gradebook("?format=moodle"))
                .hasSize(2)
                .last()
                .asString()
                .contains(stays);
    }

    @Test
    void aDownloadForCanvasNamesWhomItCannotFindAndOffersTheRest() {
        String listed = newUsername();
        Classroom room = classroom();
        room.roster(rosterOf(listed)).expect(200);
        String problem = publish(smallPackage());
        room.contest(problem).with("title", "Unwanted").save();
        Match wanted = room.contest(problem).with("title", "Wanted").save();
        Client joined = student();
        String code = room.instructor().post(room.path() + "/join-links", "{}").field("code");
        assertThat(joined.post("join/" + code, "").status()).isLessThan(300);
        Surfer staff = Surfer.signIn(room.instructor());

        Reply page = staff.get("/" + room.path() + "/gradebook.csv?format=canvas&contest=" + wanted.slug());

        assertThat(page.expect(200).text()).contains("/" + room.path() + "/students/" + joined.username());
        String onward = StringUtils.substringBetween(page.text(), "id=\"without\" href=\"", "\"");
        assertThat(staff.get(onward.replace("&amp;", "&")).expect(200).text())
                .contains("Wanted", listed)
                .doesNotContain("Unwanted", joined.username());
    }

    @Test
    void theFilterSearchesEveryPage() {
        Classroom room = classroom();
        String prefix = newUsername();
        room.roster(IntStream.rangeClosed(1000, 2000)
                        .mapToObj(i -> prefix + "-" + i + "," + (i == 2000 ? "Zoë Last" : "Somebody"))
                        .collect(Collectors.joining("\n", "username,name\n", "\n")))
                .expect(200);
        Surfer staff = Surfer.signIn(room.instructor());
        String gradebook = "/" + room.path() + "/gradebook";

        assertThat(staff.get(gradebook).text()).doesNotContain("Zoë Last");
        assertThat(staff.get(gradebook + "?search=zoe+l").text())
                .contains("Zoë Last")
                .doesNotContain("Somebody");
        assertThat(staff.get(gradebook + "?search=nobody").text()).contains("No student matches");
    }

    @Test
    void listsShowLateWorkAtItsWorth() {
        Client late = student();
        Client excused = student();
        Classroom room = classroom().enrol(late, excused);
        String problem = publish(smallPackage());
        Match match = room.contest(problem);
        match.with("late", Map.of("until", match.minute(9000).toString(), "percent_per_day", 15))
                .save();
        match.grant(room.instructor(), "extensions", excused, Client.json("ends_at", "" + match.minute(200)))
                .expect(200);
        clock.advanceTo(match.minute(120));
        match.solve(late, problem, "");
        match.solve(excused, problem, "");

        assertThat(StringUtils.substringBetween(
                        Surfer.signIn(late).get("/submissions").text(), "<tbody", "</tbody>"))
                .contains(">85 <small>judged as 100");
        assertThat(room.instructor()
                        .get("submissions?contest=" + match.slug())
                        .json()
                        .required("items"))
                .extracting(one -> one.get("score") + " " + one.get("worth"))
                .containsExactly("100 null", "100 85");
    }
}
