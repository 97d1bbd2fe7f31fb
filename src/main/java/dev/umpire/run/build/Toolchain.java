package dev.umpire.run.build;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.umpire.run.Ending;
import dev.umpire.run.Folders;
import dev.umpire.run.Limits;
import dev.umpire.run.Program;
import dev.umpire.run.Run;
import dev.umpire.run.Tools;
import dev.umpire.run.language.Commands;
import dev.umpire.run.language.Language;
import dev.umpire.run.language.Sources;
import dev.umpire.run.process.Execution;
import dev.umpire.run.sandbox.Runner;
import dev.umpire.run.sandbox.Sandbox;
import dev.umpire.run.sandbox.SandboxPool;
import dev.umpire.run.sandbox.SandboxRemedy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.SystemUtils;
import org.jspecify.annotations.Nullable;

/** A runner, with the results of its self-tests and the caches of its languages. */
public final class Toolchain {
    private static final Limits LIMITS = Limits.of(Duration.ofSeconds(60), 2L << 30, Limits.DISK_BYTES);
    private static final Pattern VERSION = Pattern.compile("\\d+(?:\\.\\d+)+|\\b\\d+\\b(?![\\s\\S]*\\d\\.\\d)");

    private final Runner runner;
    private final @Nullable SandboxPool pool;
    private final SelfTests selfTests;
    private final @Nullable LanguageCaches caches;

    /** Self-tests work in folders under {@code scratch}. Languages have no caches, as in a command that soon ends. */
    public Toolchain(Runner runner, Path scratch) {
        this(runner, scratch, null);
    }

    /** The languages' caches are kept under {@code caches}, which no other process may use. */
    public Toolchain(Runner runner, Path scratch, @Nullable Path caches) {
        this.runner = runner;
        this.pool = runner instanceof Sandbox sandbox ? new SandboxPool(sandbox, scratch.toAbsolutePath()) : null;
        this.selfTests = new SelfTests(scratch.toAbsolutePath());
        this.caches = caches == null ? null : new LanguageCaches(caches);
    }

    private Toolchain(Toolchain original, Runner runner) {
        this.runner = runner;
        this.pool = original.pool;
        this.selfTests = original.selfTests;
        this.caches = original.caches;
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
        return selfTests
                .of("runner", this::testRunner)
                .defect()
                .map(cause -> "The sandbox does not work. " + SandboxRemedy.forFailure(cause));
    }

    private String testRunner(Path folder) throws BuildFailure, IOException, InterruptedException {
        compile(new Program("touch", folder, List.of("touch", "made"), Tools.NONE), LIMITS);
        if (!Files.exists(folder.resolve("made"))) {
            throw new BuildFailure("GNU tar did not bring a file out of it.");
        }
        return "";
    }

    /** Why the language does not work, and what to do; empty when its self-test passes. */
    public Optional<String> defectOf(Language language) throws InterruptedException {
        return selfTests
                .of(language.digest(), folder -> selfTest(language, folder))
                .defect()
                .map(cause -> language.name() + " does not work on this machine (" + cause.replaceFirst("(?s)\n.*", "")
                        + ")."
                        + language.installCommand()
                                .map(command -> " Install it: " + command)
                                .orElse(""));
    }

    /** Tests the language, and asks for its version. That is "unknown" if its command prints no number. */
    public LanguageStatus statusOf(Language language) throws InterruptedException {
        Optional<String> defect = defectOf(language);
        if (defect.isPresent()) {
            return new LanguageStatus(null, defect.get());
        }
        SelfTests.Result printed = selfTests.attempt(folder -> version(language, folder));
        Matcher number = VERSION.matcher(printed.text());
        return new LanguageStatus(printed.passed() && number.find() ? number.group() : "unknown", null);
    }

    private String selfTest(Language language, Path folder) throws BuildFailure, IOException, InterruptedException {
        Language.SelfTest test = language.selfTest();
        Files.writeString(folder.resolve(test.file()), test.program());
        Commands commands = commands(language, test.file(), folder);
        long memoryBytes = LIMITS.memoryBytes() / 2;
        compile(commands.compile(Sources.of(test.file()), memoryBytes), LIMITS);
        Path input = Files.writeString(folder.resolveSibling("input"), "41\n");
        Path output = folder.resolveSibling("output");
        Ending ending = runner.run(new Run(commands.run(Sources.of(test.file()), memoryBytes), input, output, LIMITS));
        if (!ending.exitedWith(0)
                || !Files.readString(output, ISO_8859_1).strip().equals("42")) {
            throw new BuildFailure("Its test program did not print the answer, and " + ending.description());
        }
        return "";
    }

    /** Returns all that the language's version command prints. */
    private String version(Language language, Path folder) throws BuildFailure, IOException, InterruptedException {
        Path output = folder.resolveSibling("output");
        Ending ending =
                runner.run(new Run(new Commands(language, "version", folder, null).version(), null, output, LIMITS));
        if (!ending.exitedWith(0)) {
            throw new BuildFailure("Its version command " + ending.description());
        }
        String printed = Files.readString(output, ISO_8859_1);
        return printed.isBlank() ? ending.errors() : printed;
    }

    /**
     * Makes the language's cache, if it should have one and has none for today's version of its tools. That takes
     * seconds, during which programs are built without it.
     *
     * @return why it could not be made, if so
     */
    public Optional<String> warm(Language language) throws InterruptedException {
        LanguageCaches kept = caches;
        if (kept == null || !Commands.hasCache(language)) {
            return Optional.empty();
        }
        return selfTests
                .attempt(scratch -> {
                    kept.warm(
                            language,
                            version(language, scratch),
                            folder -> compile(new Commands(language, "cache", folder, null).fillCache(), LIMITS));
                    return "";
                })
                .defect();
    }

    Commands commands(Language language, String name, Path folder) {
        return new Commands(language, name, folder, cacheOf(language));
    }

    @Nullable
    Path cacheOf(Language language) {
        return caches == null ? null : caches.of(language);
    }

    /** Runs a compiler in its own folder, and keeps what it writes there. */
    void compile(Program compiler, Limits limits) throws BuildFailure, IOException, InterruptedException {
        Path folder = compiler.folder();
        Path log = folder.resolveSibling("build.log");
        Ending ending = runner.run(new Run(compiler, null, log, limits).writingTo(folder));
        if (!ending.exitedWith(0) && ending.errors().contains("File size limit exceeded")) {
            throw new BuildFailure(
                    "The compiled program would be over " + (limits.outputBytes() >> 20)
                            + " MiB. A global array with initial values is stored in it whole: set them when the program runs.");
        }
        if (!ending.exitedWith(0)) {
            // Some compilers complain on standard output.
            String said = ending.errors().isBlank() ? Execution.errors(log, log).strip() : "";
            throw new BuildFailure("The build " + ending.description() + (said.isEmpty() ? "" : ": " + said));
        }
        Folders.makeStartable(folder);
    }
}
