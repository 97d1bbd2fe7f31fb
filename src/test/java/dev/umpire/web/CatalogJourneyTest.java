package dev.umpire.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.testing.BrowserTest;
import dev.umpire.testing.Client;
import dev.umpire.testing.HeldAttempt;
import dev.umpire.testing.Setter;
import dev.umpire.testing.Tab;
import dev.umpire.testing.Zips;
import io.quarkus.test.junit.QuarkusTest;
import org.junit.jupiter.api.Test;

@QuarkusTest
class CatalogJourneyTest extends BrowserTest {
    @Test
    void aStudentFindsAProblemSolvesItAndReadsItsEditorial() {
        String tag = newUsername();
        String slug = publish(smallPackage()
                .setting("tags: ['" + HOSTILE + "', " + tag + "]\ndifficulty: easy\n")
                .file("solution/solution.en.md", "## The idea\n\nCopying takes $O(n)$ time. ![A plan](plan.svg)")
                .file("solution/plan.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='40' height='40'/>"));
        Client student = student();
        try (Tab tab = tabOf(student)) {
            tab.go("/problems")
                    .inspect("problems")
                    .fill("Words", tag)
                    .field("Difficulty")
                    .selectOption("hard");
            tab.follow("Search").sees("No problem matches").field("Difficulty").selectOption("easy");
            assertThat(tab.follow("Search").follow(HOSTILE).column("Tags")).containsExactly(HOSTILE + " " + tag);
            tab.follow("Echo").sees("100 points · easy").inspect("classified-problem");
            tab.follow("Editorial").sees("once you have solved the problem");

            HeldAttempt attempt = student.open(slug);
            attempt.judged(attempt.input());
            tab.page().reload();
            tab.sees("Copying takes").sees(".katex", "O").inspect("editorial");
            assertThat(tab.at(".statement img").evaluate("image => image.naturalWidth"))
                    .isEqualTo(40);
        }
    }

    @Test
    void anOwnerSendsADownloadBackThenArchivesAndDeletesTheProblem() {
        Setter setter = setter();
        String slug = setter.release();
        byte[] zip = Zips.of(setter.problem().folder());
        try (Tab tab = tabOf(setter.client())) {
            tab.go("/teach").drop("form[data-drop]", slug + "-2.zip", zip);
            assertThat(tab.field("Slug").inputValue()).isEqualTo(slug + "-2");
            tab.drop("form[data-drop]", slug + "-1 (1).zip", zip)
                    .sees("the next revision of " + slug)
                    .inspect("download-back");
            tab.follow("Upload and check").sees("h1", "Revision 2").sees("h1", "Passed");

            tab.go("/problems/" + slug + "/revisions")
                    .follow("Archive the problem")
                    .sees("h1", "Archived")
                    .inspect("archived");
            tab.follow("Bring it back")
                    .follow("Delete the problem")
                    .sees("its slug is free")
                    .sees("You own no problem yet");
        }
    }
}
