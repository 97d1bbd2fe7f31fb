package dev.umpire.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import dev.umpire.testing.Chromium;
import dev.umpire.testing.Classroom;
import dev.umpire.testing.Client;
import dev.umpire.testing.HeldAttempt;
import dev.umpire.testing.Reply;
import dev.umpire.testing.ServerProcess;
import dev.umpire.testing.SmallPackage;
import dev.umpire.testing.Tab;
import java.io.File;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Statements in Chromium, from the packaged server. */
class PagesIT {
    private static final String HOSTILE = "<img src=x onerror=alert(1)>";

    private static Path folder;
    private static ServerProcess server;
    private static Chromium chromium;

    private Tab tab;
    private Page page;

    @BeforeAll
    static void start() throws IOException {
        chromium = new Chromium();
        folder = ServerProcess.newFolder();
        Path problems = folder.resolve("problems");
        FileUtils.copyDirectory(new File("problems"), problems.toFile());
        new SmallPackage(problems, "hostile")
                .file("problem.yaml", "problem_format_version: 2025-09\nname: " + HOSTILE)
                .file("statement/problem.en.md", HOSTILE + " $x$")
                .file("data/sample/1.in", HOSTILE);
        new SmallPackage(problems, "imported")
                .remove("umpire.yaml", "statement")
                .secret("1", "5")
                .file("problem.yaml", "source: A contest")
                .file(
                        "problem_statement/problem.en.tex",
                        "\\problemname{Echo}\\includegraphics{dot}\\section*{Input} A number $n \\le 10^9$.")
                .file(
                        "problem_statement/dot.svg",
                        "<svg xmlns='http://www.w3.org/2000/svg' width='900' height='20'><script>console.log('ran')</script></svg>")
                .file("data/sample/2.interaction", "<" + HOSTILE)
                .file("attachments/tool.py", "print(1)");
        Map<String, String> settings = ServerProcess.settings(folder.resolve("data"));
        settings.put("UMPIRE_PROBLEMS", problems.toString());
        settings.put("UMPIRE_ADMIN_PASSWORD", Client.PASSWORD);
        server = ServerProcess.start(settings);
    }

    @AfterAll
    static void stop() throws IOException {
        if (server != null) {
            server.close();
            PathUtils.deleteDirectory(folder);
        }
        if (chromium != null) {
            chromium.close();
        }
    }

    @BeforeEach
    void openAPage() {
        tab = chromium.open(server.address());
        page = tab.page();
    }

    @AfterEach
    void nothingWentWrong() {
        tab.close();
    }

    @Test
    void theListLeadsToAStatementWithItsSamples() throws IOException {
        page.navigate("/");
        page.getByText("Predict the Winner", new Page.GetByTextOptions().setExact(true))
                .click();
        page.waitForURL("**/problems/josephus");
        assertThat(page.locator("samp").allTextContents())
                .startsWith(
                        Files.readString(Path.of("problems/josephus/data/sample/1.in")),
                        Files.readString(Path.of("problems/josephus/data/sample/1.ans")));
    }

    @Test
    void everyFormulaIsDrawnAndEveryStatementFitsAPhone() {
        page.setViewportSize(375, 700);
        for (String slug : server.anybody().get("problems").each("slug")) {
            page.navigate("/problems/" + slug);
            assertThat(page.locator(".formula .katex").count())
                    .as(slug)
                    .isPositive()
                    .isEqualTo(page.locator(".formula").count());
            assertThat(page.locator(".statement").innerText()).as(slug).doesNotContain("$");
            assertThat(page.evaluate("document.documentElement.scrollWidth"))
                    .as(slug)
                    .isEqualTo(375);
        }
    }

    @Test
    void aTexStatementIsShownWithItsImageAndAttachments() {
        tab.go("/problems/imported").inspect("tex-statement");
        assertThat(page.locator(".statement h2").innerText()).isEqualTo("Input");
        assertThat(page.locator(".statement img").evaluate("image => image.naturalWidth"))
                .isEqualTo(900);
        assertThat(page.locator("section:has-text('Sample 2') samp").innerText())
                .isEqualTo("<" + HOSTILE);
        assertThat(page.waitForDownload(page.getByText("tool.py")::click).path())
                .hasContent("print(1)");
    }

    @Test
    void aStudentJoinsAndSolvesWithNoScript() {
        Classroom room = Classroom.open(server.anybody().signIn("admin", Client.PASSWORD), Instant::now);
        Client ann = server.anybody().register("ann");
        HeldAttempt attempt = ann.open("hostile");
        try (Tab plain = chromium.open(server.address(), new Browser.NewContextOptions().setJavaScriptEnabled(false))) {
            plain.go(room.instructor().post(room.path() + "/join-links", "").field("url"));
            plain.fill("Username", "ann")
                    .fill("Password", Client.PASSWORD)
                    .click("Join")
                    .sees("You are in Algorithms");
            plain.go("/problems/hostile")
                    .fill("Paste your output", attempt.input())
                    .click("Submit")
                    .sees(".outcome", "Accepted");
        }
        tab.go("/leaderboard")
                .fill("Username to find", "ANN")
                .follow("Find")
                .sees("tr[aria-current]", "100")
                .inspect("overall-board");
    }

    @Test
    void textStaysText() {
        for (String path :
                List.of("/", "/problems/hostile", "/leaderboard?around=" + URLEncoder.encode("\">" + HOSTILE, UTF_8))) {
            page.navigate(path);
            assertThat(page.locator("main").innerText()).as(path).contains(HOSTILE);
            assertThat(page.locator("main img").count()).as(path).isZero();
        }
        Reply missing = server.anybody().get("/problems/%3Cb%3E").expect(404);
        assertThat(missing.header("Content-Type")).startsWith("text/html");
        assertThat(missing.text()).contains("There is no problem", "&lt;b&gt;");
    }
}
