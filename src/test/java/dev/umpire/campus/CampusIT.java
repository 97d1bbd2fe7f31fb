package dev.umpire.campus;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.umpire.testing.Classroom;
import dev.umpire.testing.Client;
import dev.umpire.testing.Match;
import dev.umpire.testing.ServerProcess;
import dev.umpire.testing.Shell;
import dev.umpire.testing.SmallPackage;
import dev.umpire.testing.campus.LmsAnswer;
import dev.umpire.testing.campus.LmsUser;
import dev.umpire.testing.campus.PlainBrowser;
import dev.umpire.testing.campus.TestLms;
import java.io.BufferedReader;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A real server on a campus whose provider is down, and a student who has only the downloaded client. */
class CampusIT {
    private static Path folder;
    private static Map<String, String> settings;
    private static ServerProcess server;
    private static TestLms lms;
    private static Match match;
    private static String column;

    @BeforeAll
    static void start() {
        folder = ServerProcess.newFolder();
        settings = ServerProcess.settings(folder.resolve("data"));
        new SmallPackage(folder.resolve("problems"), "echo");
        try (TestLms gone = new TestLms(TestLms.Manner.MOODLE, URI.create("http://localhost"))) {
            settings.put("UMPIRE_OIDC_ISSUER", gone.origin());
        }
        settings.putAll(Map.of(
                "UMPIRE_OIDC_CLIENT_ID",
                "umpire",
                "UMPIRE_PASSWORDS",
                "admins",
                "UMPIRE_ADMIN_PASSWORD",
                Client.PASSWORD,
                "UMPIRE_PROBLEMS",
                folder.resolve("problems").toString()));
        server = ServerProcess.start(settings);
        Client admin = server.anybody().signIn("admin", Client.PASSWORD);
        Classroom room = Classroom.open(admin, InstantSource.system());
        lms = new TestLms(TestLms.Manner.MOODLE, server.address())
                .register(admin)
                .link(admin, room);
        match = room.contest("echo").save();
        column = lms.addColumn();
    }

    @AfterAll
    static void stop() throws IOException {
        server.close();
        lms.close();
        PathUtils.deleteDirectory(folder);
    }

    private static ProcessBuilder client(String... words) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-jar",
                folder.resolve("umpire.jar").toString()));
        command.addAll(List.of(words));
        return Shell.command(Map.of("XDG_CONFIG_HOME", folder.toString()), command)
                .directory(folder.toFile());
    }

    @Test
    void aStudentSolvesWithTheDownloadAloneAndTheGradeOutlastsACrash() throws Exception {
        server.anybody().get("/login/oidc").expect(503);
        LmsUser user = lms.enrol(LmsUser.student());
        PlainBrowser browser = lms.launch(lms.claims(user, match.slug(), column));
        byte[] jar = server.anybody().get("/umpire.jar").expect(200).bytes();
        assertThat(jar.length).isLessThan(6 << 20);
        Files.write(folder.resolve("umpire.jar"), jar);

        Process login = client("login", server.address().toString()).start();
        try (BufferedReader lines = login.inputReader(UTF_8)) {
            login.getOutputStream().close();
            browser.submit(
                            browser.get(StringUtils.substringBetween(lines.readLine(), "Open ", " ")),
                            "Approve",
                            "approve",
                            "true")
                    .expect(200);
            assertThat(lines.lines()).last().asString().endsWith("as " + user.login() + " (student).");
        } finally {
            login.destroy();
        }
        lms.services.interference = (request, usual) -> new LmsAnswer(503, "");
        assertThat(Shell.run(client("solve", "echo", "--", "cat")).exited(0)).contains("Accepted");
        assertThat(Shell.run(client("problems")).exited(0)).contains("echo");
        assertThat(Shell.run(client("leaderboard", "--contest", match.slug())).exited(0))
                .contains(user.login());
        assertThat(Shell.run(client("--help")).exited(0)).contains("submit").doesNotContain("serve ");
        assertThat(Shell.run(client("check", ".")).exited(2)).contains("This download has no command check");

        server.kill();
        lms.services.interference = (request, usual) -> usual.get();
        server = ServerProcess.start(settings);

        await().until(() -> lms.gradebook.gradeOf(user, column).equals("100/100"));
        assertThat(browser.username()).isEqualTo(user.login());
    }

    @ParameterizedTest
    @CsvSource({
        "UMPIRE_OIDC_ISSUER, http://login.example.edu",
        "UMPIRE_OIDC_CLIENT_ID, ''",
        "UMPIRE_OIDC_INSTRUCTOR_CLAIM, groups",
        "UMPIRE_OIDC_DOMAINS, @example.edu",
        "UMPIRE_PUBLIC_URL, https://example.edu/judge",
        "UMPIRE_PASSWORDS, none"
    })
    void aBadSettingIsNamed(String name, String value) {
        Map<String, String> bad = new HashMap<>(settings);
        bad.put(name, value);

        assertThat(Shell.run(bad, ServerProcess.LAUNCHER, "serve").exited(2)).contains(name);
    }
}
