package dev.umpire.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.testing.Client;
import dev.umpire.testing.ServerProcess;
import dev.umpire.testing.Shell;
import dev.umpire.testing.SmallPackage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** Times whole commands against a running server, in turn with a JVM that only prints a line. */
final class ClientBenchmark {
    /** The baseline. */
    static final class Bare {
        private Bare() {}

        public static void main(String[] arguments) {
            System.out.println("bare");
        }
    }

    /** A command by the number of the round, and how to tell that it did its work. */
    private record Subject(
            String name, IntFunction<List<String>> words, int exitCode, String says, List<Double> times) {
        Subject(String name, IntFunction<List<String>> words, int exitCode, String says) {
            this(name, words, exitCode, says, new ArrayList<>());
        }

        double median() {
            return Benchmark.median(times.stream().skip(UNCOUNTED));
        }
    }

    private static final int UNCOUNTED = 5;
    private static final int ROUNDS = UNCOUNTED + 21;
    private static final double AIM_MILLIS = 500;

    private ClientBenchmark() {}

    static void run(Path folder) {
        Path problems = folder.resolve("client-problems");
        new SmallPackage(problems, "echo").partWith("submissions: " + ROUNDS);
        Map<String, String> settings = ServerProcess.settings(folder.resolve("client"));
        settings.put("UMPIRE_PROBLEMS", problems.toString());
        List<String> bare = List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                "target/test-classes",
                Bare.class.getName());
        List<Subject> subjects = List.of(
                new Subject("A bare JVM", round -> bare, 0, "bare"),
                new Subject("`umpire --help`", round -> umpire("--help"), 0, "Usage"),
                new Subject("`umpire problems`", round -> umpire("problems"), 0, "Echo"),
                new Subject("`umpire solve`", round -> umpire("solve", "echo", "--", "echo", "no" + round), 1, "(WA)"),
                new Subject("`umpire leaderboard`", round -> umpire("leaderboard"), 0, "<- you"));
        try (ServerProcess server = ServerProcess.start(settings)) {
            Client student = server.anybody().register("student");
            Map<String, String> environment =
                    Map.of("UMPIRE_URL", server.address().toString(), "UMPIRE_TOKEN", student.token());
            for (int round = 0; round < ROUNDS; round++) {
                for (Subject subject : subjects) {
                    long started = System.nanoTime();
                    Shell ended =
                            Shell.run(Shell.command(environment, subject.words().apply(round)));
                    subject.times().add(Benchmark.millisSince(started));
                    assertThat(ended.exited(subject.exitCode())).contains(subject.says());
                }
            }
            assertThat(student.get("submissions").each("id")).hasSize(ROUNDS);
        }
        System.out.println("\n| Command | Time | Ratio to a bare JVM | Ratio to the aim |\n|---|---|---|---|");
        for (Subject subject : subjects) {
            System.out.printf(
                    Locale.ROOT,
                    "| %s | %.0f ms | %.1f | %.2f |%n",
                    subject.name(),
                    subject.median(),
                    subject.median() / subjects.get(0).median(),
                    subject.median() / AIM_MILLIS);
        }
    }

    private static List<String> umpire(String... arguments) {
        return Stream.concat(Stream.of(ServerProcess.LAUNCHER), Stream.of(arguments))
                .toList();
    }
}
