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
public final class Conversation implements AutoCloseable {
    /** Of a line that is heard. The rest of a longer one is dropped. */
    public static final int LONGEST_LINE = 4096;

    private static final int MOST_LINES_AHEAD = 64;
    /** The time between lines is nobody's fault. Whoever waits for one says for how long. */
    private static final Duration LIFETIME = Duration.ofDays(365);

    private final Run run;
    private final Execution execution;
    /** It started the program, so it must outlive it. It also does the writing, which a program can block. */
    private final ExecutorService owner;

    private final Thread reader = daemon(this::read);
    /** An empty one is the last. */
    private final BlockingQueue<Optional<String>> lines = new ArrayBlockingQueue<>(MOST_LINES_AHEAD);

    private boolean over;
    private @Nullable Ending ending;

    private Conversation(Run run, Execution execution, ExecutorService owner) {
        this.run = run;
        this.execution = execution;
        this.owner = owner;
    }

    public static Conversation start(Runner runner, Run run) throws IOException {
        ExecutorService owner = Executors.newSingleThreadExecutor(Conversation::daemon);
        try {
            Conversation conversation =
                    new Conversation(run, Execution.startPiped(runner, run.waitingAlso(LIFETIME), owner), owner);
            conversation.reader.start();
            return conversation;
        } catch (IOException e) {
            owner.shutdown();
            throw e;
        }
    }

    private static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "conversation");
        thread.setDaemon(true);
        return thread;
    }

    private void read() {
        try {
            readLines();
            lines.put(Optional.empty());
        } catch (InterruptedException closed) {
            // Nobody listens any more.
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
            // As at its end.
        }
        if (line.size() > 0) {
            lines.put(Optional.of(line.toString(UTF_8)));
        }
    }

    /** A program that has gone is noticed by {@link #hear}. */
    public void say(String line) {
        owner.execute(() -> {
            try {
                OutputStream input = execution.process().getOutputStream();
                input.write((line + "\n").getBytes(UTF_8));
                input.flush();
            } catch (IOException hasGone) {
                // Its ending says why.
            }
        });
    }

    /** Ends the program's input. */
    public void hangUp() {
        owner.execute(() -> IOUtils.closeQuietly(execution.process().getOutputStream()));
    }

    /** Its next line; empty when it has been idle for that time, or its output {@link #isOver}. */
    public Optional<String> hear(Duration patience) throws IOException, InterruptedException {
        IdleClock clock = execution.newClock();
        while (!over && clock.read().compareTo(patience) < 0) {
            Optional<String> line = lines.poll(Execution.POLL_MILLIS, TimeUnit.MILLISECONDS);
            if (line != null) {
                over = line.isEmpty();
                return line;
            }
            holdToLimits();
        }
        return Optional.empty();
    }

    public boolean isOver() {
        return over;
    }

    /** Hangs up, and waits for the program's end. What else it prints is dropped. */
    public Ending finish(Duration patience) throws IOException, InterruptedException {
        hangUp();
        IdleClock clock = execution.newClock();
        while (ending == null && clock.read().compareTo(patience) < 0) {
            lines.clear();
            execution.process().waitFor(Execution.POLL_MILLIS, TimeUnit.MILLISECONDS);
            holdToLimits();
        }
        over = true;
        return ending != null
                ? ending
                : new Ending(Ending.Cause.WALL_TIME, Ending.KILLED, "", Duration.ZERO, 0, run.limits());
    }

    private void holdToLimits() throws IOException {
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
            hangUp();
            owner.shutdown();
        }
    }
}
