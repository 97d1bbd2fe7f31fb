package dev.umpire.run.build;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.umpire.run.Ending;
import dev.umpire.run.Folders;
import dev.umpire.run.Limits;
import dev.umpire.run.Program;
import dev.umpire.run.Run;
import dev.umpire.run.language.Language;
import dev.umpire.run.process.DiskWatch;
import dev.umpire.run.sandbox.Runner;
import dev.umpire.run.sandbox.Sandbox;
import dev.umpire.run.sandbox.SandboxPool;
import dev.umpire.run.sandbox.SandboxRemedy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.SystemUtils;
import org.jspecify.annotations.Nullable;

/** A runner, with the cached results of its self-tests. A failure expires, since an install may have fixed it. */
public final class Toolchain {
    private static final Limits LIMITS = Limits.of(Duration.ofSeconds(60), 1L << 30, 64 << 20);
    private static final Duration FAILURE_STANDS_FOR = Duration.ofSeconds(30);
    private static final String RUNNER = "runner";

    /** A self-test's result: what is wrong, if anything. */
    private record Result(Optional<String> defect, long atNanos) {}

    @FunctionalInterface
    private interface Probe {
        void run(Path folder) throws BuildFailure, IOException, InterruptedException;
    }

    private final Runner runner;
    private final Path scratch;
    private final @Nullable SandboxPool pool;
    private final Map<String, Result> results;

    /** Self-tests work in folders under {@code scratch}. */
    public Toolchain(Runner runner, Path scratch) {
        this.runner = runner;
        this.scratch = scratch.toAbsolutePath();
        this.pool = runner instanceof Sandbox sandbox ? new SandboxPool(sandbox, this.scratch) : null;
        this.results = new HashMap<>();
    }

    private Toolchain(Toolchain original, Runner runner) {
        this.runner = runner;
        this.scratch = original.scratch;
        this.pool = original.pool;
        this.results = original.results;
    }

    /** Returns a toolchain whose {@link #runner} and compilers have low priority. It shares the self-tests. */
    public Toolchain inBackground() {
        return new Toolchain(this, runner.inBackground());
    }

    public Runner runner() {
        return runner;
    }

    /** The runner for a package's own programs, which reuses sandboxes. */
    public Runner forPackages() {
        return pool == null ? runner : pool;
    }

    /** Ends the sandboxes that wait for another run, which otherwise go within a second or two. */
    public void closeIdleSandboxes() {
        if (pool != null) {
            pool.clear();
        }
    }

    /** Why the runner runs nothing at all, and what to do; empty when it works. */
    public Optional<String> defect() throws InterruptedException {
        if (!(runner instanceof Sandbox)) {
            return Optional.empty();
        }
        if (!SystemUtils.IS_OS_LINUX) {
            return Optional.of("The sandbox needs Linux.");
        }
        return result(RUNNER, folder -> {
                    compile("touch", folder, List.of("touch", "made"), LIMITS);
                    if (!Files.exists(folder.resolve("made"))) {
                        throw new BuildFailure("GNU tar did not bring a file out of it.");
                    }
                })
                .map(cause -> "The sandbox does not work. " + SandboxRemedy.forFailure(cause));
    }

    /** Why the language is not offered, and what to do; empty when its self-test passes. */
    public Optional<String> defectOf(Language language) throws InterruptedException {
        return result(language.code(), folder -> selfTest(language, folder))
                .map(cause -> language.name() + " does not work on this machine (" + cause.replaceFirst("(?s)\n.*", "")
                        + "). Install it: sudo apt-get install "
                        + language.selfTest().debianPackage());
    }

    private void selfTest(Language language, Path folder) throws BuildFailure, IOException, InterruptedException {
        Language.SelfTest source = language.selfTest();
        Files.writeString(folder.resolve(source.name()), source.text());
        List<String> sources = List.of(source.name());
        language.prepare(folder, sources);
        compile(source.name(), folder, language.compile(sources), LIMITS);
        Program program =
                new Program(source.name(), folder, language.start(folder, sources, null, LIMITS.memoryBytes()));
        Path input = Files.writeString(folder.resolveSibling("input"), "41\n");
        Path output = folder.resolveSibling("output");
        Ending ending = runner.run(new Run(program, input, output, LIMITS));
        if (!ending.exitedWith(0)
                || !Files.readString(output, ISO_8859_1).strip().equals("42")) {
            throw new BuildFailure("Its test program did not print the answer, and " + ending.description());
        }
    }

    /** Runs {@code compiler} in its own folder, and keeps what it writes there. */
    void compile(String name, Path folder, List<String> command, Limits limits)
            throws BuildFailure, IOException, InterruptedException {
        Run run = new Run(new Program(name, folder, command), null, folder.resolveSibling("build.log"), limits);
        Ending ending = runner.run(run.writingTo(folder));
        if (!ending.exitedWith(0) && ending.errors().contains("File size limit exceeded")) {
            throw new BuildFailure(
                    "The compiled program would be over " + (limits.outputBytes() >> 20)
                            + " MiB. A global array with initial values is stored in it whole: set them when the program runs.");
        }
        if (!ending.exitedWith(0)) {
            throw new BuildFailure("The build " + ending.description());
        }
        Folders.makeStartable(folder);
    }

    private Optional<String> result(String subject, Probe test) throws InterruptedException {
        synchronized (results) {
            Result known = results.get(subject);
            if (known == null
                    || (known.defect().isPresent()
                            && System.nanoTime() - known.atNanos() > FAILURE_STANDS_FOR.toNanos())) {
                DiskWatch disk = new DiskWatch(scratch);
                known = new Result(attempt(test), System.nanoTime());
                // A full disk says nothing about a compiler.
                if (known.defect().isEmpty() || !disk.hasBeenFull()) {
                    results.put(subject, known);
                }
            }
            return known.defect();
        }
    }

    private Optional<String> attempt(Probe test) throws InterruptedException {
        Path home = scratch.resolve("self-test-" + UUID.randomUUID());
        try {
            test.run(Files.createDirectories(home.resolve("program")));
            return Optional.empty();
        } catch (BuildFailure | IOException e) {
            return Optional.of(String.valueOf(e.getMessage()).replaceFirst("^The build exited with code \\d+: ", ""));
        } finally {
            FileUtils.deleteQuietly(home.toFile());
        }
    }
}
