package dev.umpire.cli.solve;

import dev.umpire.cli.Failure;
import dev.umpire.cli.client.Json;
import dev.umpire.cli.client.Remote;
import dev.umpire.cli.client.Request;
import dev.umpire.cli.terminal.Terminal;
import dev.umpire.grading.counterexample.CounterexampleView;
import dev.umpire.grading.drill.DrillShrinking.ShrinkRequest;
import dev.umpire.grading.drill.DrillShrinking.ShrinkRun;
import dev.umpire.grading.drill.DrillShrinking.ShrinkStep;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Runs the student's program on the ever smaller inputs that the server cuts from a drill which it gets wrong. */
record RemoteShrinking(Remote server, String path, Runner runner) {
    /** Runs the student's program on one input. */
    @FunctionalInterface
    interface Runner {
        ShrinkRun run(String input) throws IOException, InterruptedException;
    }

    /** Each request repeats all the runs, and the server takes a document of 1 MiB. */
    private static final int LARGEST_REQUEST = 1_000_000;

    /** A program that hangs takes its whole timeout in every run. */
    private static final Duration LONGEST = Duration.ofMinutes(2);

    /** Gives the smallest failure, or nothing if the shrinking could not be finished. {@code first} is the drill's run. */
    Optional<CounterexampleView> from(ShrinkRun first) throws IOException, InterruptedException {
        List<@Nullable ShrinkRun> runs = new ArrayList<>(List.of(first));
        long started = System.nanoTime();
        try (Terminal terminal = new Terminal()) {
            while (true) {
                terminal.show("Shrinking the drill that it gets wrong: run " + runs.size());
                ShrinkRequest request = new ShrinkRequest(runs);
                if (Json.write(request).length() > LARGEST_REQUEST) {
                    return unfinished("Your program prints too much.");
                }
                ShrinkStep step = server.read(server.sendWithRetries(Request.post(path, request)), ShrinkStep.class);
                if (step.next() == null) {
                    return Optional.ofNullable(step.smallest());
                }
                if (System.nanoTime() - started > LONGEST.toNanos()) {
                    return unfinished("Your program takes too long.");
                }
                runs.add(runner.run(step.next()));
            }
        } catch (Failure failure) {
            return unfinished(String.valueOf(failure.getMessage()));
        }
    }

    private static Optional<CounterexampleView> unfinished(String reason) {
        Terminal.note("The drill is not shrunk. " + reason);
        return Optional.empty();
    }
}
