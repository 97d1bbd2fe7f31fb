package dev.umpire.contest;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.umpire.testing.AtOnce;
import dev.umpire.testing.Classroom;
import dev.umpire.testing.Client;
import dev.umpire.testing.Match;
import dev.umpire.testing.Reply;
import dev.umpire.testing.ServiceTest;
import dev.umpire.testing.SmallPackage;
import dev.umpire.testing.Surfer;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import org.junit.jupiter.api.Test;

@QuarkusTest
class ContestChangesTest extends ServiceTest {
    @Test
    void settingsThatWereReadBeforeAnotherSaveDoNotUndoIt() {
        Classroom room = classroom();
        Client staff = room.instructor();
        Match match = room.contest().save();
        ObjectNode read = (ObjectNode) staff.get(match.path()).json();
        List<Reply> saves = AtOnce.run(
                4,
                thread -> staff.send(
                        "PUT",
                        match.path(),
                        read.deepCopy().put("attempts", 10 + thread).toString()));
        assertThat(saves).extracting(Reply::status).containsExactlyInAnyOrder(200, 409, 409, 409);

        int saved = Integer.parseInt(staff.get(match.path()).field("attempts"));
        String renamed = read.deepCopy().put("title", "Week 2").toString();
        assertThat(staff.send("PUT", match.path(), renamed).refusal(409)).contains("changed since");
        // The save that won can be retried.
        staff.send("PUT", match.path(), read.put("attempts", saved).toString()).expect(200);
        assertThat(staff.get(match.path()).field("title")).isEqualTo("Week 1");
        staff.delete(match.path()).expect(204);
        staff.send("PUT", match.path(), renamed).expect(201);
    }

    @Test
    void aStudentWhoCannotBeginIsToldTheContestsTitle() {
        Client student = student();
        String problem = publish(smallPackage());
        Match match = classroom()
                .enrol(student)
                .contest(problem)
                .atMinute("starts_at", 5)
                .save();
        assertThat(match.tryToOpen(student, problem, "").refusal(409)).contains("Week 1 starts at");
        clock.advanceTo(match.minute(61));
        assertThat(match.tryToOpen(student, problem, "").refusal(409)).contains("Week 1 closed for you");
    }

    @Test
    void reopeningAContestLogsThatItsPartsChange() {
        SmallPackage changing = smallPackage();
        Classroom room = classroom();
        Match match = room.contest(publish(changing)).save();
        clock.advanceTo(match.minute(61));
        publish(changing.parts("{name: main, points: 50, generator: 'generators/make {seed}'}"));
        match.atMinute("ends_at", 120).save();
        assertThat(room.instructor().get(match.path() + "/log").each("detail").get(0))
                .contains(
                        "Echo now counts with the parts and points of revision 2",
                        "50 points in all, where it had 100");
    }

    @Test
    void aTimeFactorIsPromisedOnlyWhereItGivesTime() {
        Client student = student();
        Classroom room = classroom().enrol(student);
        String untimed = publish(smallPackage());
        Match match = room.contest(untimed).save();
        String factor = "{\"time_factor\": 1.5}";
        Surfer reader = Surfer.signIn(student);
        assertThat(match.grant(room.instructor(), "extensions", student, factor).field("warning"))
                .contains("gives no time", "deadline");
        assertThat(reader.get("/" + match.path()).text()).doesNotContain("times the usual time");
        assertThat(Surfer.signIn(room.instructor())
                        .get("/" + match.path() + "/extensions")
                        .text())
                .contains("gives no time");

        match.with("problems", List.of(untimed, publish(smallPackage().partWith("window: 10m"))))
                .save();
        assertThat(room.instructor().get(match.path() + "/extensions").each("warning"))
                .containsExactly("null");
        assertThat(reader.get("/" + match.path()).text()).contains("1.5 times the usual time");
    }

    @Test
    void leavingTheLeaderboardOutShowsItToNobodyNewAndAChangeIsLogged() {
        Match match = classroom().contest().with("leaderboard", "staff").save();
        match.settings().remove("leaderboard");
        assertThat(match.send().field("leaderboard")).isEqualTo("staff");

        match.with("leaderboard", "public").save();
        assertThat(match.instructor().get(match.path() + "/log").each("detail"))
                .startsWith("leaderboard: staff -> public");
        match.settings().remove("leaderboard");
        assertThat(match.send().field("leaderboard")).isEqualTo("participants");

        Match open = Match.draft(match.instructor(), clock)
                .with("leaderboard", "participants")
                .save();
        open.settings().remove("leaderboard");
        assertThat(open.send().field("leaderboard")).isEqualTo("participants");
    }

    @Test
    void anExtensionsClosingTimeCanBeSentBackButNotEdited() {
        Client student = student();
        Match match = classroom().enrol(student).contest().save();
        Client staff = match.instructor();
        ObjectNode read = (ObjectNode) match.grant(staff, "extensions", student, "{\"time_factor\": 2}")
                .json();
        String later = match.minute(90).toString();

        String edited =
                read.deepCopy().put("time_factor", 3).put("closes_at", later).toString();
        assertThat(match.grant(staff, "extensions", student, edited).refusal(422))
                .contains("closes_at", "ends_at");
        assertThat(staff.get(match.path() + "/extensions").each("time_factor")).containsExactly("2");

        match.grant(staff, "extensions", student, read.put("ends_at", later).toString())
                .expect(200);
        String latest = match.minute(120).toString();
        match.grant(
                        staff,
                        "extensions",
                        student,
                        read.put("ends_at", latest).put("closes_at", latest).toString())
                .expect(200);
    }
}
