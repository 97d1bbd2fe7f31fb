package dev.umpire.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaMethod;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.umpire.account.Role;
import dev.umpire.testing.Client;
import dev.umpire.testing.Reply;
import dev.umpire.testing.ServiceTest;
import dev.umpire.testing.Surfer;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import java.net.URLEncoder;
import java.net.http.HttpRequest;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
class SessionsTest extends ServiceTest {
    private Reply signIn(Client account, String query, String... headers) {
        return new Surfer(anybody(), "")
                .send(
                        "/login" + query,
                        Surfer.form("username", account.username(), "password", Client.PASSWORD),
                        headers)
                .expect(303);
    }

    @Test
    void theCookieIsHiddenFromScriptsAndOtherSitesAndSecureBehindTls() {
        Client student = student();
        assertThat(signIn(student, "").header("Set-Cookie"))
                .startsWith("umpire_session=")
                .containsIgnoringCase("HttpOnly")
                .contains("SameSite=Lax")
                .doesNotContain("Secure", "Max-Age");
        String proof = "p".repeat(32);
        Reply behindTls = anybody()
                .send(
                        "POST",
                        "/login",
                        HttpRequest.BodyPublishers.ofString(
                                Surfer.form("username", student.username(), "password", Client.PASSWORD, "stay", "on")),
                        "Cookie",
                        "__Host-umpire_proof=" + proof,
                        "X-Forwarded-Proto",
                        "https")
                .expect(303);
        assertThat(behindTls.header("Set-Cookie"))
                .startsWith("__Host-umpire_session=")
                .contains("Secure", "Max-Age=2592000");
    }

    @Test
    void everyPageForbidsForeignAndInlineCode() {
        for (String path : List.of("/", "/login", "/problems/josephus", "/leaderboard", "/nothing-here")) {
            assertThat(anybody().get(path).header("Content-Security-Policy"))
                    .as(path)
                    .contains("default-src 'self'", "frame-ancestors 'none'")
                    .doesNotContain("unsafe");
        }
    }

    @Test
    void aSessionOpensPagesAloneAndATokenTheApiAlone() {
        Client student = student();
        Surfer surfer = Surfer.signIn(student);
        surfer.get("/account").expect(200);
        surfer.get("me").refusal(401);
        surfer.get("/%61pi/v1/me").expect(401);
        new Client(server, student.username(), surfer.session()).get("me").refusal(401);
        assertThat(new Surfer(anybody(), student.token())
                        .get("/account")
                        .expect(303)
                        .header("Location"))
                .isEqualTo("/login?next=%2Faccount");
        student.get("/account").expect(303);
        assertThat(student.get("tokens").each("id")).hasSize(1);
    }

    @Test
    void aSessionEndsBySigningOutByANewPasswordAndByAge() {
        Client student = student();
        Surfer leaving = Surfer.signIn(student);
        Surfer staying = Surfer.signIn(student);
        leaving.post("/logout").expect(303);
        leaving.get("/account").expect(303);
        clock.advance(Duration.ofHours(24));
        staying.get("/account").expect(200);
        clock.advance(Duration.ofSeconds(1));
        staying.get("/account").expect(303);

        Surfer stolen = Surfer.signIn(student);
        student.send(
                        "PUT",
                        "me/password",
                        Client.json("current_password", Client.PASSWORD, "password", "another password"))
                .expect(200);
        stolen.post("/account/tokens").expect(403);
    }

    @ParameterizedTest
    @CsvSource({
        "/courses/a?b=c, /courses/a?b=c",
        "//example.com, /",
        "/\\example.com, /",
        "https://example.com, /",
        "'/\t/example.com', /"
    })
    void signingInLeadsOnlyToThisSite(String next, String location) {
        assertThat(signIn(student(), "?next=" + URLEncoder.encode(next, UTF_8)).header("Location"))
                .isEqualTo(location);
    }

    @Test
    void noRouteTakesAFormThatItsPageDidNotSend() {
        List<JavaMethod> routes = new ClassFileImporter()
                .importPackages("dev.umpire.web").stream()
                        .flatMap(type -> type.getMethods().stream())
                        .filter(method -> method.isAnnotatedWith(POST.class))
                        .toList();
        assertThat(routes).hasSizeGreaterThan(30);
        // One account would reach its rate limit.
        List<Surfer> admins = List.of(Surfer.signIn(signedIn(Role.ADMIN)), Surfer.signIn(signedIn(Role.ADMIN)));
        for (JavaMethod route : routes) {
            Surfer admin = admins.get(routes.indexOf(route) % admins.size());
            String path = route.getAnnotationOfType(Path.class).value().replaceAll("\\{\\w+}", "1");
            if (route.getOwner().isAnnotatedWith(FromLms.class)) {
                takesFormsOnlyFromALaunch(admin, path);
                continue;
            }
            assertThat(admin.send(path, Surfer.form(), "Sec-Fetch-Site", "same-site")
                            .expect(403)
                            .text())
                    .as(path)
                    .contains("Another site");
            assertThat(admin.send(path, Surfer.form(), "Origin", "http://example.com")
                            .expect(403)
                            .text())
                    .as(path)
                    .contains("Another site");
            if (!route.isAnnotatedWith(CarriesCredentials.class)) {
                assertThat(admin.send(path, "proof=" + "q".repeat(32))
                                .expect(403)
                                .text())
                        .as(path)
                        .contains("out of date");
            }
        }
    }

    /** A registered LMS may post to these routes. A session counts for nothing there. */
    private static void takesFormsOnlyFromALaunch(Surfer admin, String path) {
        assertThat(path).startsWith("/lti/");
        assertThat(admin.send(path, Surfer.form(), "Origin", "http://example.com")
                        .expect(403)
                        .text())
                .as(path)
                .contains("no address of a registered LMS");
        assertThat(admin.send(path, Surfer.form(), "Sec-Fetch-Site", "same-origin")
                        .text())
                .as(path)
                .containsAnyOf("A launch needs the parameters", "This launch has been used");
    }
}
