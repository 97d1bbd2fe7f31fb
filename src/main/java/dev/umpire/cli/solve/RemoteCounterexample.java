package dev.umpire.cli.solve;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.cli.client.Remote;
import dev.umpire.cli.terminal.Amounts;
import dev.umpire.cli.terminal.Terminal;
import dev.umpire.cli.terminal.TextTable;
import dev.umpire.counterexample.GrowthPlot;
import dev.umpire.grading.counterexample.CounterexampleView;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Waits for a submission's counterexample, and prints it. */
final class RemoteCounterexample {
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(20);
    private static final long FIRST_PAUSE_MILLIS = 50;
    private static final long LONGEST_PAUSE_MILLIS = 400;

    private RemoteCounterexample() {}

    /** Gives how the search stands when it ends or the wait does. Null if the server could not be asked. */
    static @Nullable CounterexampleView await(Remote server, long submissionId) throws InterruptedException {
        String path = "submissions/" + submissionId + "/counterexample";
        long started = System.nanoTime();
        CounterexampleView latest =
                server.tryGet(path, CounterexampleView.class).orElse(null);
        try (Terminal terminal = new Terminal()) {
            for (long pause = FIRST_PAUSE_MILLIS;
                    latest != null
                            && latest.status() == CounterexampleView.Status.SEARCHING
                            && System.nanoTime() - started < LONGEST_WAIT.toNanos();
                    pause = Math.min(pause + pause / 2, LONGEST_PAUSE_MILLIS)) {
                terminal.showBriefly("Looking for a small input on which it fails");
                Thread.sleep(pause);
                latest = server.tryGet(path, CounterexampleView.class).orElse(latest);
            }
        }
        return latest;
    }

    static void print(@Nullable CounterexampleView view) {
        if (view == null) {
            return;
        }
        switch (view.status()) {
            case SEARCHING ->
                Terminal.say("The search for a counterexample goes on. Look for it on the submission's page.");
            case NONE, WITHHELD -> Terminal.say("No counterexample: " + view.reason());
            case FOUND -> printFound(view);
        }
        GrowthPlot growth = view.growth();
        if (growth != null) {
            printGrowth(growth);
        }
    }

    private static void printFound(CounterexampleView found) {
        Terminal.say("\nCounterexample: " + found.message());
        printText("Input", found.input());
        printText("Expected", found.expected());
        printText("Your output", found.output());
        if (StringUtils.isNotBlank(found.errors())) {
            printText("Standard error", found.errors());
        }
        Terminal.say("");
    }

    private static void printText(String title, @Nullable String text) {
        String shown = requireNonNullElse(text, "").replace("\r\n", "\n").stripTrailing();
        Terminal.say("\n" + title + (shown.isEmpty() ? ": nothing" : ":\n" + shown));
    }

    private static void printGrowth(GrowthPlot growth) {
        Map<Long, List<String>> bySize = new TreeMap<>();
        List<List<GrowthPlot.Point>> columns = List.of(growth.yours(), growth.reference());
        for (int column = 0; column < columns.size(); column++) {
            for (GrowthPlot.Point point : columns.get(column)) {
                bySize.computeIfAbsent(point.size(), size -> new ArrayList<>(List.of(size.toString(), "", "")))
                        .set(column + 1, Amounts.seconds(Duration.ofMillis(Math.round(point.seconds() * 1000))));
            }
        }
        List<List<String>> rows = new ArrayList<>(List.of(List.of("n", "your program", "the reference")));
        rows.addAll(bySize.values());
        TextTable.print(rows);
    }
}
