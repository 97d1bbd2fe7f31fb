package dev.umpire.run.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.umpire.run.Ending;
import dev.umpire.run.Run;
import dev.umpire.run.sandbox.Runner;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** A running program to which we write lines, and whose lines we read. One thread at a time may use it. */
public final class LineSession implements AutoCloseable {
    /** The most bytes that are kept of one line. The rest is dropped. */
    public static final int LONGEST_LINE = 4096;

    private static final int MOST_LINES_AHEAD = 64;
    /** Idle time between lines is not limited here. Each read has its own timeout. */
    private static final Duration LIFETIME = Duration.ofDays(365);

    private final Run run;
    private final Execution execution;
    /** This thread started the program, so it must outlive it. It also does the writing, which can block. */
    private final ExecutorService owner;

    private final Thread reader = daemon(this::read);
    /** An empty element marks the end of the output. */
    private final BlockingQueue<Optional<String>> lines = new ArrayBlockingQueue<>(MOST_LINES_AHEAD);

    private boolean over;
    private @Nullable Ending ending;

    private LineSession(Run run, Execution execution, ExecutorService owner) {
        this.run = run;
        this.execution = execution;
        this.owner = owner;
    }

    public static LineSession start(Runner runner, Run run) throws IOException {
        ExecutorService owner = Executors.newSingleThreadExecutor(LineSession::daemon);
        try {
            LineSession session =
                    new LineSession(run, Execution.startPiped(runner, run.waitingAlso(LIFETIME), owner), owner);
            session.reader.start();
            return session;
        } catch (IOException e) {
            owner.shutdown();
            throw e;
        }
    }

    private static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "session");
        thread.setDaemon(true);
        return thread;
    }

    private void read() {
        try {
            readLines();
            lines.put(Optional.empty());
        } catch (InterruptedException closed) {
            // The session has been closed.
        }
    }

    private void readLines() throws InterruptedException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        try (InputStream printed = execution.process().getInputStream()) {
            for (int next = printed.read(); next >= 0; next = printed.read()) {
                if (next == '\n') {
                    lines.put(Optional.of(line.toString(UTF_8)));
                    line.reset();
                } else if (line.size() < LONGEST_LINE) {
                    line.write(next);
                }
            }
        } catch (IOException hasGone) {
            // A broken pipe is treated as the end of the output.
        }
        if (line.size() > 0) {
            lines.put(Optional.of(line.toString(UTF_8)));
        }
    }

    /** Writes without blocking. If the program has exited, the next {@link #readLine} notices. */
    public void writeLine(String line) {
        owner.execute(() -> {
            try {
                OutputStream input = execution.process().getOutputStream();
                input.write((line + "\n").getBytes(UTF_8));
                input.flush();
            } catch (IOException hasGone) {
                // The program has exited, and finish() reports why.
            }
        });
    }

    public void closeInput() {
        owner.execute(() -> IOUtils.closeQuietly(execution.process().getOutputStream()));
    }

    /** Returns the next line, or empty if the program stays idle for the timeout or its output {@link #isOver}. */
    public Optional<String> readLine(Duration timeout) throws IOException, InterruptedException {
        IdleClock clock = execution.newClock();
        while (!over && clock.read().compareTo(timeout) < 0) {
            Optional<String> line = lines.poll(Execution.POLL_MILLIS, TimeUnit.MILLISECONDS);
            if (line != null) {
                over = line.isEmpty();
                return line;
            }
            enforceLimits();
        }
        return Optional.empty();
    }

    public boolean isOver() {
        return over;
    }

    /** Closes the input and waits for the program to end, discarding any further output. */
    public Ending finish(Duration timeout) throws IOException, InterruptedException {
        closeInput();
        IdleClock clock = execution.newClock();
        while (ending == null && clock.read().compareTo(timeout) < 0) {
            lines.clear();
            execution.process().waitFor(Execution.POLL_MILLIS, TimeUnit.MILLISECONDS);
            enforceLimits();
        }
        over = true;
        return ending != null
                ? ending
                : new Ending(Ending.Cause.WALL_TIME, Ending.KILLED, "", Duration.ZERO, 0, run.limits());
    }

    private void enforceLimits() throws IOException {
        if (ending == null) {
            ending = execution.poll().orElse(null);
        }
    }

    @Override
    public void close() throws IOException {
        try {
            execution.close();
        } finally {
            reader.interrupt();
            closeInput();
            owner.shutdown();
        }
    }
}
