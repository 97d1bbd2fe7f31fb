package dev.umpire.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.account.Role;
import dev.umpire.testing.BrowserTest;
import dev.umpire.testing.Client;
import dev.umpire.testing.Setter;
import dev.umpire.testing.Surfer;
import dev.umpire.testing.Tab;
import io.quarkus.test.junit.QuarkusTest;
import org.junit.jupiter.api.Test;

@QuarkusTest
class AdminProblemsTest extends BrowserTest {
    @Test
    void anAdminHidesSomebodyElsesProblemAndHandsItOver() {
        Setter leaving = setter();
        String slug = leaving.release();
        Client heir = signedIn(Role.INSTRUCTOR);
        Client admin = signedIn(Role.ADMIN);
        Surfer.signIn(leaving.client()).get("/admin/problems").expect(403);
        Surfer.signIn(heir).post("/admin/problems/" + slug + "/hide").expect(403);
        heir.post("problems/" + slug + "/hide", "").refusal(403);

        try (Tab tab = tabOf(admin)) {
            tab.go("/admin/problems")
                    .fill("Title, slug or owner", leaving.client().username())
                    .follow("Search");
            assertThat(tab.column("State")).containsExactly("Public");
            assertThat(tab.column("Owners")).containsExactly(leaving.client().username());
            tab.inspect("admin-problems").follow("Echo").inspect("admin-problem");

            tab.follow("Hide the problem").sees("Only in contests");
            anybody().get("problems/" + slug).refusal(404);

            tab.fill("An instructor's username", heir.username()).follow("Add");
            tab.at("main li button").first().click();
            tab.sees("is no longer an owner");
        }
        assertThat(heir.get("me/problems").each("slug")).containsExactly(slug);
        assertThat(leaving.client().get("me/problems").each("slug")).isEmpty();
        admin.get("problems/" + slug + "/revisions/1").refusal(404);

        heir.post("problems/" + slug + "/revisions/1/publish", Client.json("visibility", "public"))
                .expect(200);
        assertThat(admin.post("problems/" + slug + "/hide", "").expect(200).field("visibility"))
                .isEqualTo("contest");
    }
}
