package dev.umpire.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.testing.BrowserTest;
import dev.umpire.testing.Classroom;
import dev.umpire.testing.Client;
import dev.umpire.testing.Match;
import dev.umpire.testing.Tab;
import io.quarkus.test.junit.QuarkusTest;
import java.util.Map;
import org.junit.jupiter.api.Test;

@QuarkusTest
class PolicyJourneyTest extends BrowserTest {

    @Test
    void anInstructorSetsTheSyllabusAndAStudentSeesHowTheirTotalCameAbout() {
        Client student = student();
        Classroom room = classroom();
        room.roster("username,section\n" + student.username() + ",Lab 1\n").expect(200);
        String problem = publish(smallPackage());
        Match match = room.contest(problem);
        match.with("late", Map.of("until", match.minute(9000).toString(), "percent_per_day", 10))
                .save();
        clock.advanceTo(match.minute(1800));
        match.solve(student, problem, "");

        try (Tab staff = tabOf(room.instructor());
                Tab own = tabOf(student)) {
            staff.go("/" + room.path() + "/settings").fill("Slip days", "1");
            staff.fill("Category 1", HOSTILE).fill("Weight of category 1", "40").click("Save the course");
            staff.sees(".complaint", "0 students lose and 1 gains").inspect("policy-preview");
            staff.sees(".complaint tbody", "80 of 100 (80%) → 90 of 100 (90%)");
            staff.follow("Save with these effects").sees("The course is saved");

            staff.go("/" + match.path() + "/settings").field("Category").selectOption(HOSTILE);
            staff.fill("Percentage lost", "50")
                    .at("[name='points." + problem + "']")
                    .fill("20");
            staff.click("Save the settings").sees(".complaint", "1 student loses and 0 gain");
            staff.follow("Save with these effects");
            staff.go("/" + room.path()).follow("Accommodations").fill("Username", student.username());
            staff.follow("Set it").inspect("accommodations");

            own.go("/" + room.path())
                    .sees("0 of 1 slip days left")
                    .sees("1.5 times the usual time")
                    .follow("Grades");
            own.sees("Earned 20, less 10 for lateness. Sent 2 days late, with 1 slip day.");
            own.sees("Its assignments give 10 of 20, scaled to 40.")
                    .sees("tfoot", "20 of 40")
                    .inspect("own-grades");
            own.go("/calendar").sees("/calendars/").inspect("calendar");

            staff.go("/" + match.path() + "/extensions").fill("Student to excuse", student.username());
            staff.follow("Excuse").inspect("excusals");
            staff.go("/" + room.path() + "/gradebook").sees("tbody", "excused").inspect("weighted-gradebook");

            staff.go("/" + match.path() + "/settings").click("Other times for some sections");
            staff.fill("Until, for section 1", "2890-01-02T03:04").follow("Save the settings");
            assertThat(student.get(match.path()).json().at("/yours/ends_at").asText())
                    .isEqualTo("2890-01-02T08:04:00Z");
        }
    }
}
