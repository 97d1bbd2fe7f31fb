package dev.umpire.cli.solve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.umpire.cli.terminal.Terminal;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/** A student's {@link LocalProgram} in a game: it reads the judge's lines, and prints its moves. */
final class Player implements AutoCloseable {
    private static final long WATCH_MILLIS = 50;
    private static final Duration SUSPICIOUS_SILENCE = Duration.ofSeconds(5);
    /** Longer than the server's limit, so the server refuses a line that is cut here. */
    private static final int LONGEST_LINE = 5000;

    private final Process process;
    /** An empty element marks the end of the output. */
    private final BlockingQueue<Optional<String>> lines = new ArrayBlockingQueue<>(64);

    private Duration thinking = Duration.ZERO;

    Player(LocalProgram program) {
        process = program.startWithPipes();
        Thread reader = new Thread(this::read);
        reader.setDaemon(true);
        reader.start();
    }

    private void read() {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        try (InputStream printed = process.getInputStream()) {
            for (int next = printed.read(); next >= 0 || line.size() > 0; next = printed.read()) {
                if (next >= 0 && next != '\n' && line.size() < LONGEST_LINE) {
                    line.write(next);
                } else {
                    if (!line.toString(UTF_8).isBlank()) {
                        lines.put(Optional.of(line.toString(UTF_8)));
                    }
                    line.reset();
                }
            }
            lines.put(Optional.empty());
        } catch (IOException | InterruptedException stopped) {
            // The game is over.
        }
    }

    void tell(String line) {
        try {
            process.getOutputStream().write((line + "\n").getBytes(UTF_8));
            process.getOutputStream().flush();
        } catch (IOException hasEnded) {
            // The exit is noticed when the program's next move is due.
        }
    }

    /** Waits for the next line that is not blank. Empty if the program has ended, or {@code tooLate} becomes true. */
    Optional<String> move(BooleanSupplier tooLate) throws InterruptedException {
        long started = System.nanoTime();
        boolean advised = false;
        Optional<String> line;
        while ((line = lines.poll(WATCH_MILLIS, TimeUnit.MILLISECONDS)) == null && !tooLate.getAsBoolean()) {
            if (!advised && System.nanoTime() - started > SUSPICIOUS_SILENCE.toNanos()) {
                advised = true;
                Terminal.note("Still waiting for your program's move. Does it end the line, and flush its output?");
            }
        }
        thinking = thinking.plusNanos(System.nanoTime() - started);
        return requireNonNullElse(line, Optional.empty());
    }

    /** The total time spent waiting for the program's moves. */
    Duration thinking() {
        return thinking;
    }

    /** Closes the program's input, and kills it unless it exits within a second. */
    LocalRun end(boolean late) throws InterruptedException {
        try {
            process.getOutputStream().close();
        } catch (IOException hasEnded) {
            // The program has already exited.
        }
        if (late || !process.waitFor(1, TimeUnit.SECONDS)) {
            LocalProgram.stop(process);
        }
        return new LocalRun(thinking, process.exitValue(), 1, 1, late);
    }

    @Override
    public void close() throws InterruptedException {
        LocalProgram.stop(process);
    }
}
