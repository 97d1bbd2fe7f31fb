package dev.umpire.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.testing.Client;
import dev.umpire.testing.Match;
import dev.umpire.testing.Reply;
import dev.umpire.testing.Surfer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.IntConsumer;
import java.util.function.Supplier;

/** Measures the start of an exam, while its room is watched. The method is in docs/performance.md. */
final class ExamBenchmark {

    private static final int STUDENTS = 600;
    private static final long RUSH_MILLIS = 10_000;
    private static final int AIM_MILLIS = 1000;
    private static final List<String> PROBLEMS = List.of("task0", "task1", "task2");

    /** A student's session has their username as its secret. */
    private static final String SEED = """
            insert into tokens (account_id, digest, created_at, expires_at)
                select id, encode(sha256(convert_to('session ' || username, 'UTF8')), 'hex'), now(), now() + interval '1 day'
                from accounts;
            update problems set visibility = 'CONTEST'""";

    private final Term term;
    private final Match exam;
    private final Queue<Double> starts = new ConcurrentLinkedQueue<>();
    private final Queue<Double> all = new ConcurrentLinkedQueue<>();
    private final Queue<Double> rooms = new ConcurrentLinkedQueue<>();
    private final ScheduledExecutorService browsers = Executors.newScheduledThreadPool(STUDENTS);
    private final List<Future<?>> polls = new CopyOnWriteArrayList<>();

    private ExamBenchmark(Term term) {
        this.term = term;
        this.exam = term.room
                .contest(PROBLEMS.toArray(String[]::new))
                .atMinute("ends_at", 3000)
                .with("exam", true)
                .with("duration_minutes", 90)
                .with("access_code", "oak")
                .with("networks", List.of("127.0.0.0/8"))
                .with("feedback", "none")
                .save();
    }

    static void run(Path folder) throws Exception {
        try (Term term = Term.start(folder, STUDENTS)) {
            term.seed(SEED);
            System.out.println(
                    "\n| 600 start in 10 s | Start, p99 | Every request, p99 | Ratio to the aim | The room's page, slowest |");
            System.out.println("|---|---|---|---|---|");
            Idleness.await(term.server);
            new ExamBenchmark(term).measure("By the API, first after a start", false);
            new ExamBenchmark(term).measure("By the API, the next", false);
            term.restart();
            Idleness.await(term.server);
            new ExamBenchmark(term).measure("In browsers, first after a start", true);
            new ExamBenchmark(term).measure("In browsers, the next", true);
        }
    }

    /** Any answer but the expected one ends the benchmark. */
    private void measure(String name, boolean pages) throws Exception {
        Surfer staff = new Surfer(term.server.anybody(), "admin");
        polls.add(browsers.scheduleWithFixedDelay(
                () -> timed(
                        rooms,
                        200,
                        () -> staff.anybody()
                                .get("/" + exam.path() + "/room", "Cookie", staff.cookies(), "HX-Request", "true")),
                0,
                3,
                TimeUnit.SECONDS));
        if (pages) {
            // Nobody can press the button without its page.
            atRandom(
                    3 * RUSH_MILLIS,
                    student -> surfer(student).get("/" + exam.path()).expect(200));
        }
        rooms.clear();
        atRandom(RUSH_MILLIS, pages ? this::inBrowser : this::byApi);
        for (Future<?> poll : polls) {
            if (!poll.cancel(false)) {
                poll.get();
            }
        }
        browsers.shutdown();
        assertThat(browsers.awaitTermination(1, TimeUnit.MINUTES)).isTrue();
        assertThat(term.admin.get(exam.path() + "/room").json().findValuesAsText("state"))
                .hasSize(STUDENTS)
                .containsOnly("sitting");
        all.addAll(starts);
        System.out.printf(
                Locale.ROOT,
                "| %s | %.0f ms | %.0f ms | %.2f | %.0f ms |%n",
                name,
                p99(starts),
                p99(all),
                p99(all) / AIM_MILLIS,
                Collections.max(rooms));
        term.admin
                .send("PUT", exam.path(), exam.atMinute("ends_at", 1).settings().toString())
                .expect(200);
    }

    private void atRandom(long millis, IntConsumer student) throws Exception {
        Random random = new Random(1);
        List<Future<?>> done = new ArrayList<>();
        for (int n = 0; n < STUDENTS; n++) {
            int number = n;
            done.add(browsers.schedule(() -> student.accept(number), random.nextLong(millis), TimeUnit.MILLISECONDS));
        }
        for (Future<?> one : done) {
            one.get();
        }
    }

    private Surfer surfer(int student) {
        return new Surfer(term.server.anybody(), "s" + student);
    }

    private void byApi(int number) {
        Client student = term.student(number);
        timed(starts, 200, () -> student.post(exam.path() + "/start", Client.json("code", "oak")));
        timed(all, 200, () -> student.get("problems/" + PROBLEMS.get(0)));
    }

    /** The clock's answers are not among the times, where their number would hide the slow ones. */
    private void inBrowser(int number) {
        Surfer student = surfer(number);
        String page = "/" + exam.path();
        timed(starts, 303, () -> student.post(page + "/start", "code", "oak"));
        timed(all, 200, () -> student.get(page));
        polls.add(browsers.scheduleWithFixedDelay(
                () -> student.get(page + "/clock").expect(200), 1, 2, TimeUnit.SECONDS));
        timed(all, 200, () -> student.get("/problems/" + PROBLEMS.get(0) + "?contest=" + exam.slug()));
    }

    private static void timed(Queue<Double> times, int status, Supplier<Reply> request) {
        long started = System.nanoTime();
        request.get().expect(status);
        times.add(Benchmark.millisSince(started));
    }

    private static double p99(Queue<Double> times) {
        List<Double> sorted = times.stream().sorted().toList();
        return sorted.get((int) Math.ceil(sorted.size() * 0.99) - 1);
    }
}
