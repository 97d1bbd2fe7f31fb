package dev.umpire.benchmark;

import dev.umpire.testing.ServerProcess;
import dev.umpire.testing.Shell;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.lang3.function.FailableConsumer;

/** Runs the parts that are named, or all. Their methods are in docs/performance.md. */
public final class Benchmark {
    private Benchmark() {}

    public static void main(String[] arguments) throws Exception {
        Map<String, FailableConsumer<Path, Exception>> parts = new LinkedHashMap<>();
        parts.put("deadline", DeadlineBenchmark::run);
        parts.put("opening", OpeningBenchmark::run);
        parts.put("exam", ExamBenchmark::run);
        parts.put("compare", CompareBenchmark::run);
        parts.put("cases", CaseBenchmark::run);
        parts.put("storage", StorageBenchmark::run);
        parts.put("server", ServerBenchmark::run);
        parts.put("client", ClientBenchmark::run);
        parts.put("hints", HintBenchmark::run);
        parts.put("programs", ProgramBenchmark::run);
        parts.put("languages", LanguageBenchmark::run);
        parts.put("queue", QueueBenchmark::run);
        parts.put("counterexamples", CounterexampleBenchmark::run);
        parts.put("boards", Benchmark::boards);
        parts.put("gradebook", GradebookBenchmark::run);
        parts.put("campus", CampusBenchmark::run);
        parts.put("rejudge", RejudgeBenchmark::run);
        Collection<String> chosen = arguments.length == 0 ? parts.keySet() : List.of(arguments);
        if (!parts.keySet().containsAll(chosen)) {
            System.err.println("benchmark: The parts are " + String.join(", ", parts.keySet()) + ".");
            System.exit(2);
        }
        System.out.printf("%d cores, Java %s%n", Runtime.getRuntime().availableProcessors(), Runtime.version());
        for (String name : chosen) {
            Path folder = ServerProcess.newFolder();
            try {
                parts.get(name).accept(folder);
            } finally {
                PathUtils.deleteDirectory(folder);
            }
        }
    }

    private static void boards(Path folder) throws Exception {
        try (Baseline baseline = new Baseline(folder)) {
            BoardBenchmark.run(folder, baseline);
        }
    }

    static double residentMegabytes(ServerProcess server) {
        String kibibytes = Shell.run(Map.of(), "ps", "-o", "rss=", "-p", Long.toString(server.pid()))
                .exited(0);
        return Long.parseLong(kibibytes.strip()) * 1024 / 1e6;
    }

    static double millisSince(long started) {
        return (System.nanoTime() - started) / 1e6;
    }

    static double median(Stream<Double> values) {
        List<Double> sorted = values.sorted().toList();
        return sorted.get(sorted.size() / 2);
    }
}
