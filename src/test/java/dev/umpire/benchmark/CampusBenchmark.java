package dev.umpire.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.umpire.testing.Classroom;
import dev.umpire.testing.Client;
import dev.umpire.testing.Match;
import dev.umpire.testing.ServerProcess;
import dev.umpire.testing.SmallPackage;
import dev.umpire.testing.Surfer;
import dev.umpire.testing.campus.LmsAnswer;
import dev.umpire.testing.campus.LmsUser;
import dev.umpire.testing.campus.PlainBrowser;
import dev.umpire.testing.campus.TestLms;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Measures a class that launches at once, and the delivery of its grades. The method is in docs/performance.md. */
final class CampusBenchmark {
    private static final int AT_ONCE = 300;
    private static final int GRADES = 600;
    private static final int WARMING_ROUNDS = 3;

    /** The seconds until all have a session, and until all have the assignment's page as well. */
    private record Times(double signedIn, double withPage) {}

    private final Map<String, String> settings;
    private ServerProcess server;

    private CampusBenchmark(Map<String, String> settings) {
        this.settings = settings;
        server = ServerProcess.start(settings);
    }

    /** One browser, which sends a request and follows the redirects among the LTI routes. */
    private final class Visits implements Exchanges.Script {
        private final String first;
        private String cookies;
        private String last;

        Visits(String first, String cookies) {
            this.first = first;
            this.cookies = cookies;
        }

        @Override
        public byte[] next(String answer) {
            if (answer == null) {
                return first.getBytes(UTF_8);
            }
            last = answer;
            cookies = StringUtils.defaultIfEmpty(StringUtils.substringBefore(header("Set-Cookie"), ";"), cookies);
            return header("Location").startsWith("/lti/")
                    ? get(header("Location"), cookies).getBytes(UTF_8)
                    : null;
        }

        /** The first header of this name, apart from those that erase a cookie. */
        String header(String name) {
            return StringUtils.substringBefore(last, "\r\n\r\n")
                    .lines()
                    .filter(line ->
                            line.regionMatches(true, 0, name + ": ", 0, name.length() + 2) && !line.contains("=;"))
                    .map(line -> line.substring(name.length() + 2))
                    .findFirst()
                    .orElse("");
        }
    }

    private String get(String path, String cookies) {
        return "GET " + path + " HTTP/1.1\r\n" + headers(cookies);
    }

    private String headers(String cookies) {
        return "Host: " + server.address().getAuthority() + "\r\nSec-Fetch-Dest: document\r\nCookie: " + cookies
                + "\r\n\r\n";
    }

    static void run(Path folder) throws Exception {
        Map<String, String> settings = ServerProcess.settings(folder.resolve("server"));
        new SmallPackage(folder.resolve("problems"), "echo");
        settings.put("UMPIRE_PROBLEMS", folder.resolve("problems").toString());
        settings.put("UMPIRE_ADMIN_PASSWORD", Client.PASSWORD);
        settings.put("UMPIRE_RATE_LIMITS", "off");
        CampusBenchmark benchmark = new CampusBenchmark(settings);
        try (TestLms lms = new TestLms(TestLms.Manner.CANVAS, benchmark.server.address())) {
            benchmark.measure(lms);
        } finally {
            benchmark.server.close();
        }
    }

    private void measure(TestLms lms) throws IOException {
        Client admin = server.anybody().signIn("admin", Client.PASSWORD);
        Classroom room = Classroom.open(admin, InstantSource.system());
        Match match = room.contest("echo").save();
        lms.register(admin).link(admin, room);
        String column = lms.addColumn();
        lms.launch(lms.claims(lms.enrol(LmsUser.instructor()), match.slug(), column));
        await().until(() ->
                !admin.get(room.path() + "/lms/roster").json().get("report").isNull());
        Idleness.await(server);
        List<LmsUser> students = Stream.generate(LmsUser::student).limit(GRADES).toList();
        Function<LmsUser, ObjectNode> claims = student -> lms.claims(student, match.slug(), column);

        Times cold = launch(lms, students.subList(0, AT_ONCE), claims);
        for (int round = 0; round < WARMING_ROUNDS; round++) {
            launch(lms, students.subList(0, AT_ONCE), claims);
        }
        Times first = launch(lms, students.subList(AT_ONCE, GRADES), claims);
        Times again = launch(lms, students.subList(AT_ONCE, GRADES), claims);
        List<String> names =
                IntStream.range(0, AT_ONCE).mapToObj(i -> "password" + i).toList();
        names.parallelStream()
                .forEach(name -> server.anybody()
                        .post("users", Client.json("username", name, "password", Client.PASSWORD))
                        .expect(201));
        double passwords = visit(names.stream()
                .map(name -> new Visits(
                        post(
                                "/login",
                                Surfer.form("username", name, "password", Client.PASSWORD),
                                "umpire_proof=" + "p".repeat(32)),
                        ""))
                .toList());

        System.out.println(
                "\n| 300 students at once | Signed in | Ratio to passwords | With the assignment's page |\n|---|---|---|---|");
        print("A first launch, which makes the account", first, passwords);
        print("A later launch", again, passwords);
        print("A first launch, as the first work after a start", cold, passwords);
        System.out.printf(Locale.ROOT, "%nBy password they are signed in after %.1f s.%n", passwords);
        students.forEach(lms::enrol);
        deliver(lms, match, column, students);
    }

    /** The clock stands while the LMS signs the tokens, which a real one does on its own machines. */
    private Times launch(TestLms lms, List<LmsUser> students, Function<LmsUser, ObjectNode> claims) throws IOException {
        List<Visits> begun = students.stream()
                .map(student -> new Visits(post("/lti/login", lms.initiation("hint"), ""), ""))
                .toList();
        double seconds = visit(begun);
        List<Visits> launched = new ArrayList<>();
        for (int i = 0; i < students.size(); i++) {
            String form =
                    lms.answer(PlainBrowser.decoded(begun.get(i).header("Location")), claims.apply(students.get(i)));
            launched.add(new Visits(post("/lti/launch", form, ""), begun.get(i).cookies));
        }
        seconds += visit(launched);
        List<Visits> opened = launched.stream()
                .map(visit -> new Visits(get(visit.header("Location"), visit.cookies), ""))
                .toList();
        double pages = visit(opened);
        for (int i = 0; i < students.size(); i++) {
            assertThat(Exchanges.body(opened.get(i).last, 200))
                    .contains("Your account, " + students.get(i).login(), "Week 1");
        }
        return new Times(seconds, seconds + pages);
    }

    private String post(String path, String form, String cookies) {
        return "POST " + path + " HTTP/1.1\r\nContent-Length: " + form.length() + "\r\n" + headers(cookies) + form;
    }

    private double visit(List<Visits> browsers) throws IOException {
        long started = System.nanoTime();
        Exchanges.run(server.address(), List.copyOf(browsers));
        return Benchmark.millisSince(started) / 1000;
    }

    private static void print(String name, Times times, double passwords) {
        System.out.printf(
                Locale.ROOT,
                "| %s | %.1f s | %.2f | %.1f s |%n",
                name,
                times.signedIn(),
                times.signedIn() / passwords,
                times.withPage());
    }

    /** Every grade changes in one step: adjustments count once the contest starts. */
    private void deliver(TestLms lms, Match match, String column, List<LmsUser> students) {
        match.atMinute("starts_at", 30).save();
        for (int i = 0; i < GRADES; i++) {
            String body = "{\"points\": %d, \"reason\": \"Style\"}".formatted(i + 1);
            String path = match.path() + "/adjustments/" + students.get(i).login();
            match.instructor().send("PUT", path, body).expect(200);
        }
        assertThat(lms.gradebook.taken()).isEmpty();
        Random random = new Random(19);
        AtomicInteger failed = new AtomicInteger();
        lms.services.interference = (request, usual) -> {
            if (random.nextInt(5) > 0) {
                return usual.get();
            }
            // Half of the failures come after the LMS has done the work.
            return failed.incrementAndGet() % 2 == 0 ? usual.get().lost() : new LmsAnswer(500, "");
        };
        IntSupplier right = () -> (int) IntStream.range(0, GRADES)
                .filter(i -> lms.gradebook.gradeOf(students.get(i), column).equals((i + 1) + "/100"))
                .count();

        long started = System.nanoTime();
        match.atMinute("starts_at", 0).save();
        await().pollInterval(Duration.ofMillis(10))
                .until(() -> lms.gradebook.taken().size() >= GRADES / 3);
        server.kill();
        int before = right.getAsInt();
        server = ServerProcess.start(settings);
        double restarted = Benchmark.millisSince(started) / 1000;
        await().atMost(Duration.ofMinutes(5)).until(() -> right.getAsInt() == GRADES);
        double seconds = Benchmark.millisSince(started) / 1000;

        System.out.printf(
                Locale.ROOT,
                "%nThe LMS had %d of %d grades when the server was killed. It was back after %.0f s, and the LMS had all after %.0f s,"
                        + " which is %.2f of a minute. %d calls failed, and %d overlapped.%n",
                before,
                GRADES,
                restarted,
                seconds,
                seconds / 60,
                failed.get(),
                lms.services.overlaps.get());
    }
}
