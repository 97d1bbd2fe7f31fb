package dev.umpire.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.account.Role;
import dev.umpire.testing.BrowserTest;
import dev.umpire.testing.Classroom;
import dev.umpire.testing.Client;
import dev.umpire.testing.Match;
import dev.umpire.testing.Setter;
import dev.umpire.testing.Surfer;
import dev.umpire.testing.Tab;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.Map;
import org.apache.commons.text.StringEscapeUtils;
import org.junit.jupiter.api.Test;

/** What pages call things: titles for people, and slugs for addresses. */
@QuarkusTest
class NamesTest extends BrowserTest {
    private static final String LONG_TITLE =
            "Introduction to the Design and Analysis of Algorithms and Data Structures, ";

    @Test
    void suggestedSlugsDifferUnderALongTitle() {
        try (Tab tab = tabOf(signedIn(Role.INSTRUCTOR))) {
            tab.go("/teach/new-course").fill("Title", LONG_TITLE + "Fall 2027").follow("Make the course");
            String course = tab.page().url();
            List<String> titles = List.of("Week 1", "Week 2", "图论", "排序");
            for (String title : titles) {
                tab.go(course)
                        .follow("New assignment")
                        .fill("Title", title)
                        .fill("Start", "2098-01-01T09:00")
                        .fill("Deadline", "2098-01-02T09:00")
                        .follow("Make the assignment");
            }
            tab.go(course + "/settings")
                    .fill("Title of the copy", LONG_TITLE + "Spring 2028")
                    .fill("Day on which", "2099-01-01")
                    .follow("Copy the course");
            assertThat(tab.at("tbody th").allInnerTexts()).containsExactlyInAnyOrderElementsOf(titles);
        }
    }

    @Test
    void historyIsFilteredByAPartOfATitleAndShowsPointsOnAPhone() {
        String ladders =
                publish(smallPackage().file("problem.yaml", "problem_format_version: 2025-09\nname: Long Ladders"));
        String snakes =
                publish(smallPackage().file("problem.yaml", "problem_format_version: 2025-09\nname: Long Snakes"));
        Client student = student();
        Match match = classroom()
                .enrol(student)
                .contest(ladders, snakes)
                .with("title", "Board games")
                .save();
        match.solve(student, ladders, "main");
        match.fail(student, snakes, "main");
        try (Tab tab = tabOf(student)) {
            tab.go("/submissions")
                    .fill("Problem", "ladder")
                    .fill("Contest", "board g")
                    .follow("Filter");
            assertThat(tab.column("Problem")).containsExactly("Long Ladders main");
            assertThat(tab.column("Contest")).containsExactly("Board games");

            tab.fill("Problem", "long ")
                    .follow("Filter")
                    .sees("Several problems match")
                    .follow("Long Snakes");
            assertThat(tab.column("Points")).containsExactly("0");
            tab.fill("Contest", "No such thing").follow("Filter").sees("No submission matches");

            tab.page().setViewportSize(360, 800);
            tab.go("/submissions?problem=" + ladders).sees("tbody tr", "100");
            assertThat(tab.at("tbody td.number").isVisible()).isTrue();
            assertThat(tab.at(".scroll").evaluate("table => table.scrollWidth - table.clientWidth"))
                    .isEqualTo(0);
        }
    }

    @Test
    void pagesShowTitlesAndLogsPlainWords() {
        Setter setter = setter();
        String slug = setter.release();
        Client student = student();
        Classroom room = Classroom.open(setter.client(), clock).enrol(student);
        Match match = room.contest(slug).save();
        String submission = "/submissions/" + match.solve(student, slug, "main").field("id");
        match.atMinute("ends_at", 90).with("require_source", true).save();
        setter.release();
        Surfer staff = Surfer.signIn(room.instructor());

        Map.of(
                        "/teach",
                        List.of("Echo"),
                        "/problems/" + slug + "/revisions",
                        List.of("Echo"),
                        "/problems/" + slug + "/revisions/1",
                        List.of("Echo"),
                        "/contests",
                        List.of("Algorithms"),
                        "/" + match.path(),
                        List.of("Algorithms"),
                        "/" + match.path() + "/insight",
                        List.of("Echo"),
                        submission,
                        List.of("Echo", "Week 1"))
                .forEach((path, titles) -> assertThat(
                                staff.get(path).expect(200).text())
                        .as(path)
                        .contains(
                                titles.stream().map(title -> ">" + title + "<").toList())
                        .doesNotContain(">" + slug + "</a>", ">" + room.slug() + "</a>", ">" + match.slug() + "<"));
        assertThat(StringEscapeUtils.unescapeHtml4(
                        staff.get("/" + room.path() + "/log").text()))
                .contains(
                        "Settings changed",
                        "Week 1",
                        "Deadline: ",
                        "Program required: no → yes",
                        "Problems: Echo",
                        "Revision 2 of Echo")
                .doesNotContain("ends_at", "require_source", "late.until");
    }
}
