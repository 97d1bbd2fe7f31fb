package dev.umpire.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.umpire.testing.Chromium;
import dev.umpire.testing.Classroom;
import dev.umpire.testing.Client;
import dev.umpire.testing.HeldProgram;
import dev.umpire.testing.Sandboxes;
import dev.umpire.testing.ServerProcess;
import dev.umpire.testing.Setter;
import dev.umpire.testing.SmallPackage;
import dev.umpire.testing.Tab;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A whole exam in Chromium, from a real server that is killed in the middle of it. */
class ExamJourneyIT {

    private static final String DRAFT = "# my own words\n";

    private Path folder;
    private Map<String, String> settings;
    private ServerProcess server;
    private Chromium chromium;
    private Client admin;
    private Classroom room;

    @BeforeEach
    void start() {
        Sandboxes.require("python3");
        chromium = new Chromium();
        folder = ServerProcess.newFolder();
        new SmallPackage(folder.resolve("problems"), "echo");
        settings = ServerProcess.settings(folder.resolve("data"));
        settings.put("UMPIRE_PROBLEMS", folder.resolve("problems").toString());
        settings.put("UMPIRE_ADMIN_PASSWORD", Client.PASSWORD);
        server = ServerProcess.start(settings);
        admin = server.anybody().signIn("admin", Client.PASSWORD);
        room = Classroom.open(admin, InstantSource.system());
    }

    @AfterEach
    void stop() throws IOException {
        if (server != null) {
            server.close();
            chromium.close();
            PathUtils.deleteDirectory(folder);
        }
    }

    private static String local(long minutesFromNow) {
        return LocalDateTime.now(ZoneId.of("UTC"))
                .plusMinutes(minutesFromNow)
                .truncatedTo(ChronoUnit.MINUTES)
                .toString();
    }

    private static Instant endFor(Client student) {
        return Instant.parse(student.get("contests/midterm")
                .expect(200)
                .json()
                .at("/yours/open_until")
                .asText());
    }

    private static void showsTheClock(Tab tab, Instant end) {
        tab.at("#panel .badge time[datetime='" + end.truncatedTo(ChronoUnit.MILLIS) + "']")
                .waitFor();
    }

    @Test
    void aStudentSitsAnExamThroughACrashOfTheServerAndOfTheirComputer() {
        admin.send("PUT", room.path(), Client.json("title", "Algorithms", "time_zone", "UTC"))
                .expect(200);
        Client student = server.anybody().register("examinee");
        room.enrol(student);
        String homework = "/submissions/"
                + room.contest("echo").save().solve(student, "echo", "").field("id");
        Setter setter = new Setter(admin, new SmallPackage(folder.resolve("own"), "secret").secret("1", "1"));
        setter.publish(setter.pass(), Client.json("visibility", "contest")).expect(200);

        try (Tab staff = chromium.open(server.address()).signIn("admin");
                Tab spare = chromium.open(server.address())) {
            String code = makeTheExam(staff);
            try (Tab lab = chromium.open(server.address()).signIn("examinee")) {
                lab.go("/contests/midterm")
                        .sees("The problems appear here once you have started")
                        .inspect("exam-start");
                lab.fill("Access code", "wrong").click("Start now").sees(".complaint", "The code is wrong");
                lab.fill("Access code", code).follow("Start now").inspect("exam-overview");
                lab.go(homework).sees("You are sitting the exam Midterm").forgive("403");
                lab.go("/").follow("Echo");
                lab.field("Language").selectOption("python3");
                lab.type(DRAFT).sees("#draft-status", "Draft saved");
                followTheRoom(staff, lab, student);
                surviveACrash(staff, lab, student);
            }

            spare.signIn("examinee").follow("Echo").sees(".CodeMirror", "print(input())");
            assertThat(spare.at("#code").inputValue()).isEqualTo(DRAFT + HeldProgram.ECHO);
            spare.click("Run and judge").sees("#run", "withheld").sees("#programs-left", "9 more programs");
            spare.sees("#recent", "Withheld").inspect("exam-problem");
            staff.sees("#room", "Second Browser").inspect("room");

            spare.follow("Exam").follow("Hand in and leave").sees("You have handed in");
            spare.go(homework).sees("Accepted");
            spare.go("/" + room.path() + "/grades").sees("Not released");
            staff.sees("#room tbody", "Handed in").follow("Overview").follow("Release the results");
            await().until(() ->
                    student.get("submissions?problem=secret").each("verdict").equals(List.of("AC")));
            spare.go("/" + room.path() + "/grades").sees("tfoot", "125 of 125").inspect("grades");
        }
    }

    /** Gives its access code. */
    private String makeTheExam(Tab staff) {
        staff.go("/" + room.path()).follow("New exam");
        staff.fill("Title", "Midterm")
                .fill("Slug", "midterm")
                .fill("Start", local(-1))
                .fill("Deadline", local(180));
        staff.at("[name=problems][value=secret]").check();
        staff.at("[name='points.secret']").fill("25");
        String code = staff.inspect("new-exam").field("Access code").inputValue();
        staff.follow("Make the exam")
                .follow("Room")
                .seesFact("Access code", code)
                .seesFact("Not started", "1");
        return code;
    }

    private static void followTheRoom(Tab staff, Tab lab, Client student) {
        Instant first = endFor(student);
        staff.seesFact("Sitting", "1").fill("Minutes", "10").follow("Give the time");
        showsTheClock(lab, first.plusSeconds(600));
        staff.follow("Pause all clocks");
        lab.sees("#panel", "The staff have paused the clocks");
        assertThat(lab.at(".statement").isVisible()).isFalse();
        staff.follow("Go on");
        assertThat(endFor(student)).isAfter(first.plusSeconds(600));
        showsTheClock(lab, endFor(student));
    }

    private void surviveACrash(Tab staff, Tab lab, Client student) {
        Instant before = endFor(student);
        staff.go("about:blank");
        server.kill();
        lab.type(DRAFT + HeldProgram.ECHO).sees("#draft-status", "not saved yet");
        server = ServerProcess.start(settings);
        lab.sees("#draft-status", "Draft saved");

        JsonNode outage = admin.get("contests/midterm/outages").json().at("/items/0");
        Duration lost = Duration.between(
                Instant.parse(outage.required("began_at").asText()),
                Instant.parse(outage.required("ended_at").asText()));
        assertThat(endFor(student)).isEqualTo(before.plus(lost));
        showsTheClock(lab, before.plus(lost));
        student.get("leaderboard").refusal(403);
        lab.forgive("net::ERR_");
        staff.go("/contests/midterm/room");
    }
}
