package dev.umpire.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.testing.Requirements;
import dev.umpire.testing.ServerProcess;
import dev.umpire.testing.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Measures a crowd's verdicts beside pgbench, at two sizes of data. The method is in docs/performance.md. */
final class DeadlineBenchmark {
    /** What one size of data gave; the start in seconds. */
    private record Figures(
            double start,
            VerdictLoad.Figures cold,
            VerdictLoad.Figures warm,
            VerdictLoad.Figures practice,
            double inserts,
            double megabytes) {}

    private static final int STUDENTS = 10_000;
    private static final Duration COLD = Duration.ofSeconds(10);
    private static final Duration WARM_UP = Duration.ofSeconds(30);
    private static final Duration MEASURED = Duration.ofSeconds(20);
    private static final String OVERALL = "/api/v1/leaderboard";

    private DeadlineBenchmark() {}

    static void run(Path folder) throws Exception {
        System.out.println(
                "\n| Students | Start | First 10 s | Warm | p99 | pgbench | Ratio to pgbench | Most memory |\n|---|---|---|---|---|---|---|---|");
        Figures usual = measure(folder.resolve("deadline"), STUDENTS);

        Figures large = measure(folder.resolve("large-deadline"), 10 * STUDENTS);
        System.out.printf(
                Locale.ROOT,
                "%nAt ten times the data, the verdict rate is %.2f times as high and a start %.2f times as long.%n",
                large.warm().perSecond() / usual.warm().perSecond(),
                large.start() / usual.start());
        double practice = usual.practice().perSecond();
        System.out.printf(
                Locale.ROOT,
                "Practice at the smaller size: %.0f/s, %.2f of pgbench.%n",
                practice,
                practice / usual.inserts());
    }

    private static Figures measure(Path folder, int students) throws Exception {
        try (Term term = Term.start(folder, students)) {
            VerdictLoad load = VerdictLoad.inContest(term, 450_000);
            // The machine's speed drifts, so pgbench runs on both sides of the load.
            double insertsBefore = pgbench(term, folder);
            double start = term.restart();
            VerdictLoad.Figures cold = load.run(COLD);
            term.student(0).get(Term.BOARD).expect(200);
            load.run(WARM_UP);
            VerdictLoad.Figures warm = load.run(MEASURED);
            assertThat(term.submissionsOn(Term.BOARD))
                    .isEqualTo(students * Term.SUBMISSIONS_EACH + load.checkAllAreStored());
            // Practice is measured at one size only, to keep the benchmark short.
            VerdictLoad.Figures practice = students == STUDENTS ? practise(term) : null;
            double megabytes = peakMegabytes(term.server);
            term.server.close();
            double inserts = (insertsBefore + pgbench(term, folder)) / 2;
            Figures figures = new Figures(start, cold, warm, practice, inserts, megabytes);
            print(students, figures);
            return figures;
        }
    }

    private static VerdictLoad.Figures practise(Term term) throws SQLException, IOException {
        VerdictLoad load = VerdictLoad.inPractice(term, 250_000);
        term.student(0).get(OVERALL).expect(200);
        load.run(COLD);
        VerdictLoad.Figures figures = load.run(MEASURED);
        assertThat(term.submissionsOn(OVERALL)).isEqualTo(load.checkAllAreStored());
        return figures;
    }

    private static double peakMegabytes(ServerProcess server) throws IOException {
        return figure("VmHWM:\\s+(\\d+)", Files.readString(Path.of("/proc/" + server.pid() + "/status"))) * 1024 / 1e6;
    }

    /** Inserts a second on the term's own cluster, while no server has work for it. */
    static double pgbench(Term term, Path folder) throws IOException, SQLException {
        term.seed("drop table if exists notes; create table notes (id bigserial primary key, note text not null)");
        Path script = Files.writeString(
                folder.resolve("insert.sql"), "insert into notes (note) values (repeat('123456 ', 20));");
        String output = Shell.run(
                        Map.of(),
                        Requirements.program("pgbench").toString(),
                        "--no-vacuum",
                        "--client=" + VerdictLoad.CONNECTIONS,
                        "--jobs=2",
                        "--time=" + MEASURED.toSeconds(),
                        "--file=" + script,
                        term.jdbcUrl().substring("jdbc:".length()))
                .exited(0);
        assertThat(term.count("select count(*) from notes"))
                .isEqualTo((long) figure("actually processed: (\\d+)", output));
        return figure("tps = ([\\d.]+)", output);
    }

    private static double figure(String pattern, String text) {
        Matcher found = Pattern.compile(pattern).matcher(text);
        assertThat(found.find()).as(text).isTrue();
        return Double.parseDouble(found.group(1));
    }

    private static void print(int students, Figures figures) {
        System.out.printf(
                Locale.ROOT,
                "| %,d | %.1f s | %.0f/s | %.0f/s | %.1f ms | %.0f/s | %.2f | %.0f MB |%n",
                students,
                figures.start(),
                figures.cold().perSecond(),
                figures.warm().perSecond(),
                figures.warm().p99(),
                figures.inserts(),
                figures.warm().perSecond() / figures.inserts(),
                figures.megabytes());
    }
}
