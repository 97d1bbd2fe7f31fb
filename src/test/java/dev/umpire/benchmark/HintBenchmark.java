package dev.umpire.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.judge.Bytes;
import dev.umpire.judge.CaseMaker;
import dev.umpire.judge.OutputJudge;
import dev.umpire.judge.PackageCopy;
import dev.umpire.judge.PackagePrograms;
import dev.umpire.judge.Verdict;
import dev.umpire.judge.mistake.WrongSolution;
import dev.umpire.problemformat.Findings;
import dev.umpire.problemformat.Part;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.run.Limits;
import dev.umpire.run.Run;
import dev.umpire.run.build.Toolchain;
import dev.umpire.run.process.LineSession;
import dev.umpire.run.sandbox.TrustedRunner;
import dev.umpire.testing.Client;
import dev.umpire.testing.HeldAttempt;
import dev.umpire.testing.Reply;
import dev.umpire.testing.ServerProcess;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Sends wrong outputs and plays wrong games at the bundled problems, and looks at the hints. The method is in docs/performance.md. */
final class HintBenchmark {
    private static final int STUDENTS = 10;
    private static final List<String> GAMES =
            List.of("digits", "guess", "guesscount", "josephus", "marbles", "marbleshow", "multiply", "nim", "sumgame");

    /** What came of the submissions to one problem. */
    private static final class Count {
        int known;
        int named;
        int unrelated;
        int misled;

        void row(String name) {
            System.out.printf(
                    Locale.ROOT,
                    "| %s | %d | %.1f%% | %d | %.1f%% |%n",
                    name,
                    known,
                    100.0 * named / known,
                    unrelated,
                    100.0 * misled / unrelated);
        }
    }

    private final Random random = new Random(1);
    private final Count all = new Count();
    private final List<Double> delays = new ArrayList<>();
    private final Path folder;
    private final Client anybody;
    private int students;

    private HintBenchmark(Path folder, Client anybody) {
        this.folder = folder;
        this.anybody = anybody;
    }

    static void run(Path folder) throws Exception {
        Map<String, String> settings = ServerProcess.settings(folder.resolve("hints"));
        settings.put("UMPIRE_RATE_LIMITS", "off");
        try (ServerProcess server = ServerProcess.start(settings)) {
            HintBenchmark benchmark =
                    new HintBenchmark(Files.createDirectories(folder.resolve("hint-runs")), server.anybody());
            System.out.println(
                    "\n| Problem | From wrong solutions | With the right hint | Unrelated | With any hint |\n|---|---|---|---|---|");
            for (String slug : GAMES) {
                benchmark.measure(slug).row("`" + slug + "`");
            }
            benchmark.all.row("All");
            List<Double> sorted = benchmark.delays.stream().sorted().toList();
            System.out.println("\n| Figure | Measured | Aim | Ratio to the aim |\n|---|---|---|---|");
            aim("A hint after its verdict, median", Benchmark.median(sorted.stream()), 2000);
            aim("The same, p99", sorted.get(sorted.size() * 99 / 100), 2000);
            aim("A move, median, in one game at a time", benchmark.moves(1, 10), 150);
            aim("The same in 100 games at once, so that most are replayed", benchmark.moves(100, 1), 150);
        }
    }

    private static void aim(String name, double millis, int aim) {
        System.out.printf(Locale.ROOT, "| %s | %.0f ms | %d ms | %.2f |%n", name, millis, aim, millis / aim);
    }

    private Client student() {
        return anybody.register("student" + ++students);
    }

    private Count measure(String slug) throws Exception {
        ProblemPackage problem = PackageCopy.read(Path.of("problems", slug), new Findings());
        PackagePrograms programs =
                PackagePrograms.of(problem, folder.resolve(slug), new Toolchain(new TrustedRunner(), folder));
        Count count = new Count();
        for (Part part : problem.parts()) {
            String classmates = null;
            for (int i = 0; i < STUDENTS; i++) {
                if (problem.type().interactive()) {
                    playGames(programs, slug, part, count);
                } else {
                    classmates = sendOutputs(programs, student().open(slug, part.name()), part, classmates, count);
                }
            }
        }
        return count;
    }

    /** Gives the answer. A wrong solution that is right on this input is left out. */
    private String sendOutputs(PackagePrograms programs, HeldAttempt attempt, Part part, String classmates, Count count)
            throws Exception {
        Path input = Files.writeString(folder.resolve("given"), attempt.input());
        Path answerFile = new CaseMaker(programs, folder).answer(input, part.arguments());
        String answer = Files.readString(answerFile);
        for (Map.Entry<String, String> wrong :
                programs.problem().umpire().hints().entrySet()) {
            String output =
                    Files.readString(WrongSolution.printed(programs, wrong.getKey(), input, part.arguments(), folder));
            if (OutputJudge.judge(programs, part.caseOf(input, answerFile), Bytes.of(output), folder)
                            .verdict()
                    == Verdict.WA) {
                record(count, attempt, attempt.judged(output), wrong.getValue());
            }
        }
        for (String output : unrelated(answer, classmates)) {
            if (OutputJudge.judge(programs, part.caseOf(input, answerFile), Bytes.of(output), folder)
                            .verdict()
                    == Verdict.WA) {
                record(count, attempt, attempt.judged(output), null);
            }
        }
        return answer;
    }

    private List<String> unrelated(String answer, String classmates) {
        List<String> lines = answer.lines().toList();
        Supplier<String> anyLine = () -> lines.get(random.nextInt(lines.size()));
        List<String> oneWrong = new ArrayList<>(lines);
        int at = random.nextInt(lines.size());
        oneWrong.set(
                at,
                Stream.generate(anyLine)
                        .filter(other -> !other.equals(lines.get(at)))
                        .findFirst()
                        .orElseThrow());
        return Stream.of(
                        oneWrong,
                        lines.stream()
                                .map(line -> random.nextInt(5) == 0 ? anyLine.get() : line)
                                .toList(),
                        Stream.generate(anyLine).limit(lines.size()).toList(),
                        Stream.generate(() -> "Answer: " + anyLine.get())
                                .limit(lines.size())
                                .toList(),
                        Collections.nCopies(lines.size(), anyLine.get()),
                        classmates == null ? lines : classmates.lines().toList())
                .map(output -> String.join("\n", output) + "\n")
                .distinct()
                .toList();
    }

    private void playGames(PackagePrograms programs, String slug, Part part, Count count) throws Exception {
        for (Map.Entry<String, String> wrong :
                programs.problem().umpire().hints().entrySet()) {
            Run run = new Run(
                    programs.buildSolution(wrong.getKey()),
                    null,
                    folder.resolve("printed"),
                    Limits.of(Duration.ofMinutes(1), 1L << 30, 1 << 20));
            try (LineSession player = LineSession.start(programs.runner(), run)) {
                play(count, student().open(slug, part.name()), wrong.getValue(), line -> {
                    player.writeLine(line);
                    return player.readLine(Duration.ofMinutes(1)).orElseThrow();
                });
            }
        }
        Client student = student();
        for (int i = 0; i < 4; i++) {
            HeldAttempt attempt = student.open(slug, part.name());
            String[] opening = StringUtils.split(attempt.input());
            play(
                    count,
                    attempt,
                    null,
                    line -> slug.equals("guess")
                            ? Long.toString(random.nextLong(Long.parseLong(opening[0]), Long.parseLong(opening[1]) + 1))
                            : List.of("2", "3", "5").get(random.nextInt(3)));
        }
    }

    private interface Player {
        String moveAfter(String line) throws Exception;
    }

    private void play(Count count, HeldAttempt attempt, String hint, Player player) throws Exception {
        Reply move = attempt.move("", player.moveAfter(attempt.input().strip())).expect(200);
        while (move.field("finished").equals("false")) {
            move = attempt.move("", player.moveAfter(move.field("reply"))).expect(200);
        }
        record(count, attempt, attempt.student().get("submissions/" + move.field("submission")), hint);
    }

    /** With a null hint for a submission that should get none. */
    private void record(Count count, HeldAttempt attempt, Reply judged, String hint) {
        assertThat(judged.field("verdict")).isEqualTo("WA");
        long started = System.nanoTime();
        Optional<String> given = attempt.hintOf(judged);
        delays.add(Benchmark.millisSince(started));
        for (Count each : List.of(count, all)) {
            if (hint == null) {
                each.unrelated++;
                each.misled += given.isPresent() ? 1 : 0;
            } else {
                each.known++;
                each.named += given.equals(Optional.of(hint)) ? 1 : 0;
            }
        }
    }

    /** Wins games of {@code guess}, so many at once in each round, with a move in each in turn. */
    private double moves(int atOnce, int rounds) {
        List<Double> times = new ArrayList<>();
        for (int round = 0; round < rounds; round++) {
            Map<HeldAttempt, long[]> ranges = new LinkedHashMap<>();
            for (int i = 0; i < atOnce; i++) {
                HeldAttempt attempt = student().open("guess", atOnce == 1 ? "large" : "small");
                ranges.put(
                        attempt,
                        Stream.of(StringUtils.split(attempt.input()))
                                .mapToLong(Long::parseLong)
                                .toArray());
            }
            while (!ranges.isEmpty()) {
                ranges.entrySet().removeIf(game -> {
                    long[] range = game.getValue();
                    long guess = (range[0] + range[1]) / 2;
                    long started = System.nanoTime();
                    String reply = game.getKey()
                            .move("", Long.toString(guess))
                            .expect(200)
                            .field("reply");
                    times.add(Benchmark.millisSince(started));
                    assertThat(reply).isIn("higher", "lower", "correct");
                    range[reply.equals("higher") ? 0 : 1] = guess + (reply.equals("higher") ? 1 : -1);
                    return reply.equals("correct");
                });
            }
        }
        return Benchmark.median(times.stream());
    }
}
