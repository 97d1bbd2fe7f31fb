package dev.umpire.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import dev.umpire.testing.Classroom;
import dev.umpire.testing.Client;
import dev.umpire.testing.HeldAttempt;
import dev.umpire.testing.Reply;
import dev.umpire.testing.Requirements;
import dev.umpire.testing.ServerProcess;
import dev.umpire.testing.SmallPackage;
import java.io.File;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Walks the pages in Chromium. Any console error, failed asset or request to another host fails the test. */
class PagesIT {
    private static final String HOSTILE = "<img src=x onerror=alert(1)>";

    private static Path folder;
    private static ServerProcess server;
    private static Playwright playwright;
    private static Browser browser;

    private final List<String> faults = new CopyOnWriteArrayList<>();
    private Page page;

    @BeforeAll
    static void start() throws IOException {
        Path chromium = Requirements.program("chromium", "chromium-browser", "google-chrome");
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
        playwright = Playwright.create();
        browser = playwright.chromium().launch(new BrowserType.LaunchOptions().setExecutablePath(chromium));
    }

    @AfterAll
    static void stop() throws IOException {
        if (server != null) {
            server.close();
            FileUtils.deleteDirectory(folder.toFile());
        }
        if (playwright != null) {
            playwright.close();
        }
    }

    @BeforeEach
    void openAPage() {
        page = browser.newPage(
                new Browser.NewPageOptions().setBaseURL(server.address().toString()));
        page.onPageError(faults::add);
        page.onConsoleMessage(message -> faults.add(message.text()));
        page.onRequest(request -> {
            if (!request.url().startsWith(server.address() + "/")) {
                faults.add("a request to " + request.url());
            }
        });
    }

    @AfterEach
    void nothingWentWrong() {
        page.close();
        assertThat(faults).isEmpty();
    }

    @Test
    void theListLeadsToAStatementWithItsSamples() throws IOException {
        page.navigate("/");
        page.getByText("Predict the Winner").click();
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
        page.navigate("/problems/imported");
        assertThat(page.locator(".statement h2").innerText()).isEqualTo("Input");
        assertThat(page.locator(".statement img").evaluate("image => image.naturalWidth"))
                .isEqualTo(900);
        assertThat(page.locator("samp").last().innerText()).isEqualTo("<" + HOSTILE);
        assertThat(page.waitForDownload(page.getByText("tool.py")::click).path())
                .hasContent("print(1)");
    }

    @Test
    void aStudentFindsTheirRow() {
        page.navigate("/leaderboard");
        assertThat(page.locator("main").innerText()).contains("Nobody is listed");
        HeldAttempt attempt = server.anybody().register("ann").open("hostile");
        attempt.submit(attempt.input()).expect(201);
        page.getByLabel("Username to find").fill("ANN");
        page.getByText("Find").click();
        assertThat(page.locator("tr[aria-current]").innerText()).containsIgnoringWhitespaces("1 ann 100 1 ✓ 100");
    }

    private static Classroom hostileCourse() {
        Classroom room = Classroom.open(server.anybody().signIn("admin", Client.PASSWORD), Instant::now);
        room.instructor()
                .send("PUT", room.path(), Client.json("title", HOSTILE))
                .expect(200);
        return room;
    }

    @Test
    void aStudentSetsTheirPasswordByTheRostersLink() {
        page.navigate(hostileCourse()
                .roster("username,name\nnewcomer," + HOSTILE)
                .json()
                .at("/join_links/0/url")
                .asText());
        assertThat(page.locator("main").innerText()).contains(HOSTILE);
        for (String again : List.of("a slip of the hand", "pässword & more+")) {
            page.getByLabel("New password").fill("pässword & more+");
            page.getByLabel("The same again").fill(again);
            page.getByText("Set the password").click();
            if (again.startsWith("a slip")) {
                assertThat(page.locator("[role=alert]").innerText()).contains("differ");
            }
        }
        assertThat(page.locator("[role=status]").innerText()).contains("newcomer");
        server.anybody().signIn("newcomer", "pässword & more+");
        assertThat(faults.remove(0)).contains("422");
    }

    @Test
    void studentsJoinByALinkWithAnOldAccountOrANewOne() {
        Classroom room = hostileCourse();
        String url = room.instructor().post(room.path() + "/join-links", "").field("url");
        server.anybody().register("known");
        page.navigate(url);
        Locator known = page.locator("form").first();
        known.getByLabel("Username").fill("known");
        known.getByLabel("Password").fill(Client.PASSWORD);
        known.locator("button").click();
        assertThat(page.locator("h1:has-text('You are in')").innerText()).endsWith(HOSTILE);
        page.navigate(url);
        Locator fresh = page.locator("form").last();
        Map.of(
                        "Full name",
                        "Sample Student",
                        "Username",
                        "fresh",
                        "New password",
                        Client.PASSWORD,
                        "The same again",
                        Client.PASSWORD)
                .forEach((label, text) -> fresh.getByLabel(label).fill(text));
        fresh.locator("button").click();
        page.locator("[role=status]").waitFor();
        assertThat(room.instructor().get(room.path() + "/roster").each("name"))
                .containsExactly("known", "Sample Student");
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
