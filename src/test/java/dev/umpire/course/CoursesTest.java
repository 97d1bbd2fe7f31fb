package dev.umpire.course;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.umpire.account.Role;
import dev.umpire.testing.AtOnce;
import dev.umpire.testing.Classroom;
import dev.umpire.testing.Client;
import dev.umpire.testing.HeldProgram;
import dev.umpire.testing.Match;
import dev.umpire.testing.Reply;
import dev.umpire.testing.ServiceTest;
import io.quarkus.test.junit.QuarkusTest;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class CoursesTest extends ServiceTest {
    private Classroom room;

    @BeforeEach
    void openACourse() {
        room = classroom();
    }

    private Reply redeem(String url, String password) {
        return anybody()
                .send(
                        "PUT",
                        "password-links/" + StringUtils.substringAfterLast(url, "/"),
                        Client.json("password", password));
    }

    private static Reply link(Client staff, String username) {
        return staff.post("users/" + username + "/password-link", "");
    }

    private String rosterMade() {
        String username = newUsername();
        room.roster("username\n" + username).expect(200);
        return username;
    }

    @Test
    void eachSeatMayDoItsOwnAndNoMore() {
        Client student = student();
        Client assistant = room.enrol(student).assistant(student());
        Client outsider = signedIn(Role.INSTRUCTOR);
        Match match = room.contest().save();
        Map<String, String> statuses = new LinkedHashMap<>();
        for (String path : List.of(
                room.path(),
                room.path() + "/roster",
                room.path() + "/gradebook",
                room.path() + "/log",
                room.path() + "/leaderboard",
                match.path(),
                match.path() + "/extensions")) {
            statuses.put(
                    "GET " + path,
                    Stream.of(outsider, student, assistant)
                            .map(who -> "" + who.get(path).status())
                            .collect(Collectors.joining(" ")));
        }
        assertThat(statuses.values())
                .as(statuses.toString())
                .containsExactly(
                        "404 200 200",
                        "404 403 200",
                        "404 403 200",
                        "404 403 200",
                        "404 200 200",
                        "404 200 200",
                        "404 403 200");
        for (Client who : List.of(outsider, student, assistant)) {
            who.send("PUT", room.path(), Client.json("title", "Mine")).refusal(403);
            who.send("PUT", room.path() + "/roster", "username\nx").refusal(403);
            who.send("PUT", room.path() + "/staff/" + who.username(), "").refusal(403);
            who.send("PUT", match.path(), match.settings().toString()).refusal(403);
            who.send("PUT", match.path() + "-mine", match.settings().toString()).refusal(403);
            who.post(match.path() + "/thaw", "").refusal(403);
            match.grant(who, "extensions", student, "{\"time_factor\": 2}").expect(who.equals(assistant) ? 200 : 403);
        }
        assertThat(student.get("courses").each("role")).containsExactly("student");
        assertThat(outsider.get("courses").each("slug")).isEmpty();
        room.instructor()
                .delete(room.path() + "/staff/" + room.instructor().username())
                .refusal(409);
        room.instructor().delete(room.path() + "/staff/" + assistant.username()).expect(200);
        assistant.get(match.path() + "/leaderboard").refusal(404);
    }

    @Test
    void aLinkWorksOnceAndRevokesTheAccountsTokens() {
        String username = newUsername();
        String first = room.roster("username\n" + username)
                .json()
                .at("/join_links/0/url")
                .asText();
        anybody()
                .post("tokens", Client.json("username", username, "password", Client.PASSWORD))
                .refusal(401);
        redeem(first, "short").refusal(422);
        assertThat(AtOnce.run(4, i -> redeem(first, Client.PASSWORD).status()))
                .containsExactlyInAnyOrder(200, 404, 404, 404);
        Client student = anybody().signIn(username, Client.PASSWORD);

        String replaced = link(room.instructor(), username).expect(201).field("url");
        String second = link(room.assistant(student()), username).expect(201).field("url");
        redeem(replaced, "another password").refusal(404);
        student.get("me").expect(200);
        redeem(second, "another password").expect(200);
        student.get("me").refusal(401);
        anybody().signIn(username, "another password");
    }

    @Test
    void linksExpireAndCanBeIssuedAgainForTheWholeCourse() {
        Client registered = student();
        String username = newUsername();
        String password = room.roster("username\n" + username + "\n" + registered.username())
                .json()
                .at("/join_links/0/url")
                .asText();
        String join = room.instructor()
                .post(room.path() + "/join-links", "")
                .expect(201)
                .field("code");
        clock.advance(Duration.ofDays(14).plusSeconds(1));
        redeem(password, Client.PASSWORD).refusal(404);
        student().post("join/" + join, "").refusal(404);
        JsonNode fresh = room.instructor()
                .post(room.path() + "/password-links", "")
                .expect(200)
                .json()
                .get("join_links");
        assertThat(fresh.findValuesAsText("username")).containsExactly(username);
        redeem(fresh.at("/0/url").asText(), Client.PASSWORD).expect(200);
    }

    @Test
    void aRosterCannotTakeOverSomebodysAccount() {
        Client registered = student();
        Client admin = signedIn(Role.ADMIN);
        String theirs = rosterMade();
        Classroom rival = classroom();
        Reply report = rival.roster(String.join(
                "\n", "username", registered.username(), room.instructor().username(), admin.username()));
        assertThat(report.json().get("join_links")).isEmpty();
        rival.instructor().send("PUT", rival.path() + "/roster/" + theirs, "").expect(200);
        for (String victim :
                List.of(registered.username(), theirs, room.instructor().username(), admin.username())) {
            link(rival.instructor(), victim).refusal(403);
            link(registered, victim).refusal(403);
        }
        assertThat(rival.instructor().post(rival.path() + "/password-links", "").text())
                .isEqualTo("{\"join_links\":[],\"need_admin\":[\"" + theirs + "\"]}");
        assertThat(link(room.instructor(), theirs).refusal(403)).contains("admin");
        link(admin, theirs).expect(201);
        rival.instructor().delete(rival.path() + "/roster/" + theirs).expect(200);
        link(room.instructor(), theirs).expect(201);
    }

    @ParameterizedTest
    @ValueSource(strings = {"attempt", "program"})
    void workInAnotherCourseKeepsALinkFromStaffAfterADrop(String work) {
        String username = rosterMade();
        redeem(link(room.instructor(), username).expect(201).field("url"), Client.PASSWORD)
                .expect(200);
        Client student = anybody().signIn(username, Client.PASSWORD);
        String problem = publish(smallPackage().secret("1", "1"));
        Classroom other = classroom().enrol(student);
        Match homework = other.contest(problem).save();
        if (work.equals("attempt")) {
            homework.open(student, problem, "main");
        } else {
            HeldProgram.python(student, problem, HeldProgram.ECHO).judged();
        }

        other.instructor().delete(other.path() + "/roster/" + username).expect(200);

        assertThat(link(room.instructor(), username).refusal(403)).contains("admin");
    }

    @Test
    void aLinkDiesWhenItsAccountGainsRights() {
        String promoted = rosterMade();
        String url = link(room.instructor(), promoted).field("url");
        signedIn(Role.ADMIN)
                .send("PATCH", "users/" + promoted, Client.json("role", "instructor"))
                .expect(200);
        redeem(url, Client.PASSWORD).refusal(404);
        link(room.instructor(), promoted).refusal(403);

        String appointed = rosterMade();
        url = link(room.instructor(), appointed).field("url");
        classroom().assistant(new Client(server, appointed, null));
        redeem(url, Client.PASSWORD).refusal(404);
    }

    @Test
    void aJoinLinkEnrolsInItsSectionButUndoesNoDrop() {
        Reply link = room.instructor()
                .post(room.path() + "/join-links", Client.json("section", "Lab 2"))
                .expect(201);
        String join = "join/" + link.field("code");
        Client student = student();
        assertThat(student.post(join, "").expect(200).field("role")).isEqualTo("student");
        student.post(join, "").expect(200);
        assertThat(room.instructor().post(join, "").field("role")).isEqualTo("instructor");
        assertThat(room.instructor().get(room.path() + "/roster").each("section"))
                .containsExactly("Lab 2");
        room.instructor().delete(room.path() + "/roster/" + student.username()).expect(200);
        assertThat(student.post(join, "").refusal(409)).contains("dropped");
        room.instructor()
                .delete(room.path() + "/join-links/" + link.field("id"))
                .expect(204);
        student().post(join, "").refusal(404);
    }

    @Test
    void aCopyKeepsTheTimesOfDayAndLeavesTheStudentsBehind() {
        String problem = publish(smallPackage());
        Match match = room.enrol(student())
                .contest(problem)
                .with("time_zone", "America/New_York")
                .with("starts_at", "2027-09-01T09:00")
                .with("ends_at", "2027-09-08T23:59")
                .with("late", Map.of("until", "2027-09-10T23:59", "percent_per_day", 12.5))
                .with("attempts", 5)
                .save();
        String next = room.slug() + "-spring";
        room.instructor()
                .post(room.path() + "/copies", Client.json("slug", next))
                .refusal(422);
        String request = Client.json("slug", next, "starts_on", "2028-01-12");
        room.instructor().post(room.path() + "/copies", request).expect(201);
        Reply copy =
                room.instructor().get("contests/" + next + "-" + match.slug()).expect(200);
        assertThat(copy.text())
                .contains(
                        "\"starts_at\":\"2028-01-12T14:00:00Z\"",
                        "\"ends_at\":\"2028-01-20T04:59:00Z\"",
                        "\"late\":{\"until\":\"2028-01-22T04:59:00Z\",\"percent_per_day\":12.5}",
                        "\"problems\":[\"" + problem + "\"],\"attempts\":5");
        assertThat(room.instructor().get("courses/" + next + "/roster").each("username"))
                .isEmpty();
        room.instructor().post(room.path() + "/copies", request).refusal(409);
    }

    @Test
    void onlyAnOwnerCopiesACourseWithAHiddenProblem() {
        Client owner = signedIn(Role.ADMIN);
        String hidden = publish(smallPackage());
        owner.post("problems/" + hidden + "/revisions/1/publish", Client.json("visibility", "contest"))
                .expect(200);
        Match.draft(owner, clock, hidden).with("course", room.slug()).save();
        String request = "{\"slug\": \"" + room.slug() + "-next\", \"shift_days\": 7}";
        assertThat(room.instructor().post(room.path() + "/copies", request).refusal(403))
                .contains(hidden);
        owner.post(room.path() + "/copies", request).expect(201);
    }

    @Test
    void anonymisingErasesTheNamesEverywhereAndKeepsTheScore() {
        Client student = student();
        String problem = publish(smallPackage());
        room.roster("username,name,email,student_id\n" + student.username() + ",Sample Person,sample@example.edu,4711")
                .expect(200);
        Match match = room.contest(problem).save();
        match.solve(student, problem, "main");
        match.grant(room.instructor(), "extensions", student, "{\"time_factor\": 2}")
                .expect(200);
        match.board(room.instructor());
        room.instructor().post("users/" + student.username() + "/anonymise", "").refusal(403);
        String name = signedIn(Role.ADMIN)
                .post("users/" + student.username() + "/anonymise", "")
                .expect(200)
                .field("username");
        student.get("me").refusal(401);
        for (String path : List.of(
                room.path() + "/roster",
                room.path() + "/gradebook",
                room.path() + "/log",
                match.path() + "/leaderboard",
                "submissions?contest=" + match.slug())) {
            assertThat(room.instructor().get(path).text())
                    .contains(name)
                    .doesNotContain(student.username(), "Sample", "sample@", ",4711", "\"4711");
        }
        assertThat(match.board(room.instructor()).each("score")).containsExactly("100");
    }
}
