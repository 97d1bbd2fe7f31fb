package dev.umpire.run.resident;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.umpire.run.Ending;
import dev.umpire.run.Limits;
import dev.umpire.run.Program;
import dev.umpire.run.Run;
import dev.umpire.run.language.Java;
import dev.umpire.run.process.Execution;
import dev.umpire.run.process.IdleClock;
import dev.umpire.run.sandbox.Runner;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;

/** A JVM that runs one program after another through {@link ResidentMain}. One thread at a time may use it. */
public final class Resident implements AutoCloseable {
    /** Of an input, and of all that a run prints: both pass through memory. */
    public static final int MOST_BYTES = 4 << 20;

    /** Beside a longer run, the start of a JVM hardly counts. */
    private static final Duration MOST_CPU_TIME = Duration.ofSeconds(1);

    private static final Duration MOST_WALL_TIME = Duration.ofSeconds(10);
    private static final Duration LIFETIME = Duration.ofSeconds(30);

    /** Enough for a whole life of work on two cores. */
    private static final Duration TIME_IN_ALL = LIFETIME.plus(MOST_WALL_TIME).multipliedBy(2);

    /** Each look at its processes costs as much as a short run. */
    private static final long POLL_MILLIS = 100;

    private static final List<String> OPTIONS = List.of(
            "-Xms8m",
            // A program that caught the error could not tell that its predecessors have a share in it.
            "-XX:+ExitOnOutOfMemoryError",
            // Or the JDK's code, once it is compiled, would throw exceptions without their messages.
            "-XX:-OmitStackTraceInFastThrow");

    private record Reply(int code, Duration cpuTime, ByteArrayOutputStream output, String errors) {}

    private final Path folder;
    private final Execution execution;

    /** It started the JVM, so it must outlive it. It also uses the pipes, which the JVM can block. */
    private final ScheduledExecutorService owner;

    private final long started = System.nanoTime();

    private Resident(Path folder, Execution execution, ScheduledExecutorService owner) {
        this.folder = folder;
        this.execution = execution;
        this.owner = owner;
    }

    /** It keeps its files under {@code scratch}. Once it {@link #isOld}, it is handed to {@code whenOld}. */
    static Resident start(Runner runner, long memoryBytes, Path scratch, Consumer<Resident> whenOld)
            throws IOException {
        Path folder = Files.createTempDirectory(Files.createDirectories(scratch), "resident");
        ScheduledExecutorService owner = Executors.newSingleThreadScheduledExecutor(Resident::daemon);
        try {
            Run standing = new Run(
                    install(folder.resolve("program"), memoryBytes),
                    null,
                    folder.resolve("unused"),
                    Limits.of(TIME_IN_ALL, memoryBytes, MOST_BYTES));
            Resident resident = new Resident(folder, Execution.startPiped(runner, standing, owner), owner);
            Future<?> unused = owner.schedule(() -> whenOld.accept(resident), LIFETIME.toNanos(), TimeUnit.NANOSECONDS);
            return resident;
        } catch (IOException e) {
            owner.shutdown();
            FileUtils.deleteQuietly(folder.toFile());
            throw e;
        }
    }

    private static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "resident");
        thread.setDaemon(true);
        return thread;
    }

    private static Program install(Path classes, long memoryBytes) throws IOException {
        Java.install(ResidentMain.class, classes);
        List<String> command = new ArrayList<>(Java.launcher(classes, memoryBytes));
        command.addAll(OPTIONS);
        command.add(ResidentMain.class.getName());
        return new Program("a resident JVM", classes, command, new Java().runtimeBytes(memoryBytes), 0, false);
    }

    boolean isOld() {
        return System.nanoTime() - started >= LIFETIME.toNanos();
    }

    /**
     * Empty unless the program has ended by itself, well within its limits, and with no doubt that a JVM of its own
     * would have done the same. After that the resident is good only for closing.
     */
    public Optional<Ending> run(Run run, JavaCall call, Map<String, byte[]> classes)
            throws IOException, InterruptedException {
        Limits limits = run.limits();
        byte[] input = run.input() == null ? new byte[0] : Files.readAllBytes(run.input());
        int mostPrinted = (int) Math.min(MOST_BYTES, limits.outputBytes());
        Duration cpuTime =
                Collections.min(List.of(MOST_CPU_TIME, limits.cpuTime().dividedBy(2)));
        Duration wallTime = Collections.min(List.of(MOST_WALL_TIME, limits.wallTime()));
        Future<Reply> coming = owner.submit(() -> {
            send(classes, call, mostPrinted, input);
            return receive(mostPrinted);
        });
        Reply reply = await(coming, cpuTime, wallTime).orElse(null);
        if (reply == null
                || reply.code() == ResidentMain.UNSURE
                || reply.cpuTime().compareTo(cpuTime) > 0
                // A stack trace would show our frames.
                || reply.errors().contains("\tat ")) {
            return Optional.empty();
        }
        try (OutputStream output = Files.newOutputStream(run.output())) {
            reply.output().writeTo(output);
        }
        return Optional.of(new Ending(Ending.Cause.EXITED, reply.code(), reply.errors(), reply.cpuTime(), 0, limits));
    }

    private Optional<Reply> await(Future<Reply> coming, Duration cpuTime, Duration wallTime)
            throws IOException, InterruptedException {
        IdleClock clock = execution.newClock();
        Duration atFirstLook = null;
        while (true) {
            try {
                return Optional.of(coming.get(POLL_MILLIS, TimeUnit.MILLISECONDS));
            } catch (ExecutionException hasGone) {
                return Optional.empty();
            } catch (TimeoutException stillRunning) {
                if (execution.isOverLimits() || clock.read().compareTo(wallTime) > 0) {
                    return Optional.empty();
                }
                atFirstLook = requireNonNullElse(atFirstLook, execution.cpuTime());
                if (execution.cpuTime().minus(atFirstLook).compareTo(cpuTime) > 0) {
                    return Optional.empty();
                }
            }
        }
    }

    private void send(Map<String, byte[]> classes, JavaCall call, int mostPrinted, byte[] input) throws IOException {
        DataOutputStream request = new DataOutputStream(execution.process().getOutputStream());
        request.write(0);
        request.writeInt(classes.size());
        for (Map.Entry<String, byte[]> one : classes.entrySet()) {
            request.writeUTF(one.getKey());
            request.writeInt(one.getValue().length);
            request.write(one.getValue());
        }
        request.writeUTF(call.mainClass());
        request.writeInt(call.arguments().size());
        for (String argument : call.arguments()) {
            request.writeUTF(argument);
        }
        request.writeLong(call.stackBytes());
        request.writeInt(mostPrinted);
        request.writeInt(input.length);
        request.write(input);
        request.flush();
    }

    private Reply receive(int mostPrinted) throws IOException {
        DataInputStream reply = new DataInputStream(execution.process().getInputStream());
        int code = reply.readInt();
        Duration cpuTime = Duration.ofMillis(reply.readLong());
        ByteArrayOutputStream output = printed(reply, mostPrinted);
        byte[] errors = printed(reply, mostPrinted - output.size()).toByteArray();
        return new Reply(
                code,
                cpuTime,
                output,
                new String(errors, 0, Math.min(errors.length, Execution.KEPT_ERROR_BYTES), UTF_8));
    }

    /** The length is the word of a JVM in which uploaded code has run. */
    private static ByteArrayOutputStream printed(DataInputStream reply, int most) throws IOException {
        int length = reply.readInt();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        if (length < 0 || length > most || IOUtils.copyLarge(reply, bytes, 0, length) < length) {
            throw new IOException("The reply of a resident JVM is damaged");
        }
        return bytes;
    }

    @Override
    public void close() throws IOException {
        try {
            execution.close();
        } finally {
            // Bubblewrap that is killed while it starts may leave its child behind, which this ends too.
            IOUtils.closeQuietly(execution.process().getOutputStream());
            FileUtils.deleteQuietly(folder.toFile());
            owner.shutdownNow();
        }
    }
}
