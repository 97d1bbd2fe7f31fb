package dev.umpire.benchmark;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.judge.PackagePrograms;
import dev.umpire.testing.ServerProcess;
import dev.umpire.testing.Shell;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.Stream;

/** Times {@code umpire compare} on 100 MB, from its start to its exit, in turn with the validator of problemtools. */
final class CompareBenchmark {
    /** One line of the answer, and the same line of a right output, each with its line end. */
    private record Line(String expected, String found) {}

    private record Work(String name, List<String> flags, Function<SplittableRandom, Line> lines) {}

    private static final String VALIDATOR = "PROBLEMTOOLS_VALIDATOR";
    private static final long ANSWER_BYTES = 100_000_000;
    private static final int ROUNDS = 3;

    /** Umpire's runs are short, so a moment's disturbance weighs more in one. */
    private static final int OWN_RUNS_IN_A_ROUND = 3;

    private static final int AIM = 10;
    private static final List<String> UMPIRE = List.of(ServerProcess.LAUNCHER, "compare");
    private static final List<Work> WORKS = List.of(
            new Work("Integers, CRLF against LF", List.of(), CompareBenchmark::integer),
            new Work("Floats within a tolerance", List.of("float_tolerance", "1e-6"), CompareBenchmark::point));

    private final Work work;
    private final Path folder;
    private final Path answer;
    private final Path output;

    private CompareBenchmark(Work work, Path folder) {
        this.work = work;
        this.folder = folder;
        this.answer = folder.resolve("answer");
        this.output = folder.resolve("output");
    }

    static void run(Path folder) {
        String binary = System.getenv().getOrDefault(VALIDATOR, "");
        assertThat(binary.isEmpty() || Files.isExecutable(Path.of(binary)))
                .as("%s names a program: %s", VALIDATOR, binary)
                .isTrue();
        List<String> baseline = binary.isEmpty() ? List.of() : List.of(binary);
        System.out.println("\n| 100 MB of | Umpire | problemtools | Times as fast | Aim |\n|---|---|---|---|---|");
        try {
            for (Work work : WORKS) {
                new CompareBenchmark(work, Files.createDirectories(folder.resolve("compare"))).measure(baseline);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        if (baseline.isEmpty()) {
            System.out.println("\nThere is no ratio, since " + VALIDATOR + " is not set. Build"
                    + " support/default_validator of Kattis/problemtools, and set it to that program's path.");
        }
    }

    /** A count modulo a prime, as so many problems ask for. */
    private static Line integer(SplittableRandom random) {
        int count = random.nextInt(1_000_000_007);
        return new Line(count + "\n", count + "\r\n");
    }

    /** Two coordinates. The answer has nine decimals; the output has seven, and a rounding error of its own. */
    private static Line point(SplittableRandom random) {
        long x = random.nextLong(-1_000_000_000_000L, 1_000_000_000_000L);
        long y = random.nextLong(-1_000_000_000_000L, 1_000_000_000_000L);
        return new Line(
                decimal(x, 9) + " " + decimal(y, 9) + "\n",
                decimal(x / 100 + random.nextInt(-3, 4), 7) + " " + decimal(y / 100 + random.nextInt(-3, 4), 7) + "\n");
    }

    private static String decimal(long digits, int decimals) {
        return BigDecimal.valueOf(digits, decimals).toPlainString();
    }

    private void measure(List<String> baseline) throws IOException {
        long lines = writeFiles();
        List<Double> ours = new ArrayList<>();
        List<Double> theirs = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            for (int run = 0; run < OWN_RUNS_IN_A_ROUND; run++) {
                ours.add(time(UMPIRE, PackagePrograms.ACCEPTS));
            }
            if (!baseline.isEmpty()) {
                theirs.add(time(baseline, PackagePrograms.ACCEPTS));
            }
        }
        spoilLastToken();
        for (List<String> validator : baseline.isEmpty() ? List.of(UMPIRE) : List.of(UMPIRE, baseline)) {
            time(validator, PackagePrograms.REJECTS);
            assertThat(folder.resolve("judgemessage.txt")).content().containsPattern("line " + lines + "\\b");
        }
        Files.delete(answer);
        Files.delete(output);

        double own = Benchmark.median(ours.stream());
        String compared = " | ";
        if (!theirs.isEmpty()) {
            double other = Benchmark.median(theirs.stream());
            compared = String.format(Locale.ROOT, "%s | %.1f", speed(other), other / own);
        }
        System.out.printf(Locale.ROOT, "| %s | %s | %s | %d |%n", work.name(), speed(own), compared, AIM);
    }

    /** Gives the number of lines. */
    private long writeFiles() throws IOException {
        SplittableRandom random = new SplittableRandom(1);
        long lines = 0;
        try (Writer expected = Files.newBufferedWriter(answer, US_ASCII);
                Writer found = Files.newBufferedWriter(output, US_ASCII)) {
            for (long bytes = 0; bytes < ANSWER_BYTES; lines++) {
                Line line = work.lines().apply(random);
                expected.write(line.expected());
                found.write(line.found());
                bytes += line.expected().length();
            }
        }
        return lines;
    }

    /** Makes it another number, a thousand times the size. */
    private void spoilLastToken() throws IOException {
        try (FileChannel file = FileChannel.open(output, WRITE)) {
            file.write(ByteBuffer.wrap("e3\n".getBytes(US_ASCII)), file.size() - 2);
        }
    }

    private double time(List<String> validator, int verdict) {
        List<String> files = List.of(answer.toString(), answer.toString(), folder.toString());
        List<String> words =
                Stream.of(validator, files, work.flags()).flatMap(List::stream).toList();
        ProcessBuilder command =
                Shell.command(Map.of("UMPIRE_JAVA_OPTS", "-Xmx64m"), words).redirectInput(output.toFile());
        long started = System.nanoTime();
        Shell ended = Shell.run(command);
        double millis = Benchmark.millisSince(started);
        ended.exited(verdict);
        return millis;
    }

    private static String speed(double millis) {
        return String.format(Locale.ROOT, "%.2f s, %.0f MB/s", millis / 1000, ANSWER_BYTES / 1000.0 / millis);
    }
}
