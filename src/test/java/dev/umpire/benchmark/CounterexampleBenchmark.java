package dev.umpire.benchmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.umpire.testing.Client;
import dev.umpire.testing.HeldProgram;
import dev.umpire.testing.ServerProcess;
import dev.umpire.testing.SmallPackage;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Measures how soon counterexamples come, and what waiting searches do to verdicts. The method is in docs/performance.md. */
final class CounterexampleBenchmark {
    /** A wrong program. Each takes the best sum to be at least 0, which the sample does not show. */
    private record Wrong(String name, String language, int aimSeconds, String source) {}

    private static final String SLUG = "profit";
    private static final int ROUNDS = 9;
    private static final int WAITING = 100;
    private static final int VERDICTS = 15;

    private static final String C = """
            #include <stdio.h>
            int main(void) {
                int n; long long a, here = 0, best = %s;
                scanf("%%d", &n);
                while (n-- && scanf("%%lld", &a) == 1) { here = here > 0 ? here + a : a; if (here > best) best = here; }
                printf("%%lld\\n", best);
            }
            """;

    private static final String PYTHON = """
            input()
            here, best = 0, %s
            for a in map(int, input().split()):
                here = max(here + a, a)
                best = max(best, here)
            print(best)
            """;

    private static final List<Wrong> WRONG = List.of(
            new Wrong("C", "c", 3, C.formatted("0")),
            new Wrong("Python", "python3", 8, PYTHON.formatted("0")),
            new Wrong("Java", "java", 8, """
                    public class Main {
                        public static void main(String[] arguments) {
                            java.util.Scanner in = new java.util.Scanner(System.in);
                            long here = 0, best = 0;
                            for (int n = in.nextInt(); n > 0; n--) {
                                here = Math.max(here, 0) + in.nextLong();
                                best = Math.max(best, here);
                            }
                            System.out.println(best);
                        }
                    }
                    """));

    private final Client anybody;
    private int students;

    private CounterexampleBenchmark(Client anybody) {
        this.anybody = anybody;
    }

    static void run(Path folder) throws Exception {
        Path problems = folder.resolve("problems");
        // A problem for each round, so that no search finds a classmate's counterexample waiting.
        for (int round = 0; round < ROUNDS * WRONG.size(); round++) {
            write(problems, SLUG + round);
        }
        Map<String, String> settings = ServerProcess.settings(folder.resolve("counterexamples"));
        settings.putAll(Map.of(
                "UMPIRE_PROBLEMS", problems.toString(),
                "UMPIRE_RATE_LIMITS", "off",
                // Only so can a crowd of searches be made to wait at a chosen moment.
                "UMPIRE_COUNTEREXAMPLES", "asked"));
        try (ServerProcess server = ServerProcess.start(settings)) {
            CounterexampleBenchmark benchmark = new CounterexampleBenchmark(server.anybody());
            System.out.println("\n| Figure | Measured | Baseline | Aim | Ratio to the aim |\n|---|---|---|---|---|");
            for (int i = 0; i < WRONG.size(); i++) {
                benchmark.delay(WRONG.get(i), i * ROUNDS);
            }
            benchmark.verdictsBesideSearches();
        }
    }

    private static void write(Path problems, String slug) {
        new SmallPackage(problems, slug)
                .remove("generators", "submissions")
                .file("submissions/accepted/solve.c", C.formatted("-1000000"))
                .file("data/sample/1.in", "5\n2 -3 4 -1 2\n")
                .file("data/sample/1.ans", "5\n")
                .file("umpire.yaml", """
                        reference: submissions/accepted/solve.c
                        input: |
                          n
                          a[n]
                        where:
                          - 1 <= n <= 10^5
                          - -1000 <= a <= 1000
                        """);
    }

    private Client student() {
        return anybody.register("student" + ++students);
    }

    private HeldProgram rejected(String slug, Wrong wrong) {
        HeldProgram sent = HeldProgram.send(student(), slug, wrong.language(), wrong.source());
        assertThat(sent.judged().field("verdict")).isEqualTo("WA");
        return sent;
    }

    private void delay(Wrong wrong, int firstProblem) {
        List<Double> times = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            HeldProgram sent = rejected(SLUG + (firstProblem + round), wrong);
            long started = System.nanoTime();
            await().pollDelay(Duration.ZERO)
                    .pollInterval(Duration.ofMillis(25))
                    .until(() -> !statusOf(sent).equals("searching"));
            times.add(Benchmark.millisSince(started) / 1000);
            assertThat(statusOf(sent)).isEqualTo("found");
        }
        double median = Benchmark.median(times.stream());
        System.out.printf(
                Locale.ROOT,
                "| From verdict to counterexample in %s, median | %.2f s | | %d s | %.2f |%n",
                wrong.name(),
                median,
                wrong.aimSeconds(),
                median / wrong.aimSeconds());
    }

    private static String statusOf(HeldProgram sent) {
        return sent.student().get(sent.path() + "/counterexample").expect(200).field("status");
    }

    /** Searches go on between the verdicts, so before each the queue is topped up, with a tenth to spare. */
    private void verdictsBesideSearches() {
        Deque<HeldProgram> unasked = Stream.generate(() -> rejected(SLUG + 0, WRONG.get(1)))
                .limit(5 * WAITING)
                .collect(Collectors.toCollection(ArrayDeque::new));
        List<Client> authors = Stream.generate(this::student).limit(VERDICTS).toList();
        double idle = Benchmark.median(authors.stream().map(CounterexampleBenchmark::millisToJudge));
        List<HeldProgram> waiting = new ArrayList<>();
        double busy = Benchmark.median(authors.stream().map(author -> {
            waiting.removeIf(sent -> !statusOf(sent).equals("searching"));
            while (waiting.size() < WAITING + WAITING / 10) {
                statusOf(unasked.element());
                waiting.add(unasked.remove());
            }
            return millisToJudge(author);
        }));
        System.out.printf(
                Locale.ROOT,
                "| A C program's verdict while %d searches wait, median | %.0f ms | %.0f ms with none | 1.1 times | %.2f |%n",
                WAITING,
                busy,
                idle,
                busy / idle / 1.1);
    }

    private static double millisToJudge(Client author) {
        HeldProgram sent = HeldProgram.send(author, SLUG + 0, "c", C.formatted("-1000000"));
        assertThat(sent.judged().field("verdict")).isEqualTo("AC");
        return ProgramBenchmark.millisToVerdict(sent);
    }
}
