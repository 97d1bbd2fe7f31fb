package dev.umpire.run.build;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.umpire.run.Folders;
import dev.umpire.run.Limits;
import dev.umpire.run.Program;
import dev.umpire.run.language.Language;
import dev.umpire.run.process.DiskWatch;
import dev.umpire.run.sandbox.Sandbox;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.UnaryOperator;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/** Builds programs, each once, into a cache folder that outlives the process and that no other process uses. */
public final class Builder {
    private record Wanted(Source source, long memoryBytes) {}

    private static final Cache<Path, Lock> LOCKS =
            Caffeine.newBuilder().weakValues().build();

    /** Changes with every upgrade: a build holds our own helper classes, and is started by our own command line. */
    private static final String RELEASE = release();

    private final Path cache;
    private final Toolchain toolchain;
    private final Limits limits;
    private final UnaryOperator<String> edit;

    /** Cached, because finding the language and the entry point reads files, and every run needs them. */
    private final Map<Wanted, Program> programs = new ConcurrentHashMap<>();

    /** The text of every source file goes through {@code edit}; {@code limits} are the compiler's. */
    public Builder(Path cache, Toolchain toolchain, Limits limits, UnaryOperator<String> edit) {
        // Classes from a newer JDK do not load on an older one, and a build may note the paths that it saw.
        this.cache = cache.toAbsolutePath()
                .resolve("jdk" + Runtime.version().feature()
                        + (toolchain.runner() instanceof Sandbox ? "" : "-unconfined"));
        this.toolchain = toolchain;
        this.limits = limits;
        this.edit = edit;
    }

    private static String release() {
        File jar = FileUtils.toFile(
                Builder.class.getProtectionDomain().getCodeSource().getLocation());
        return jar.length() + " " + jar.lastModified();
    }

    /** Builds the source, unless that was done before, as a program that may use {@code memoryBytes}. */
    public Program build(Source source, long memoryBytes) throws BuildFailure, IOException, InterruptedException {
        CachedFolder home = new CachedFolder(
                cache.resolve(DigestUtils.sha256Hex(source.name()).substring(0, 24))
                        .resolve("program"));
        Wanted wanted = new Wanted(source, memoryBytes);
        Program program = programs.get(wanted);
        if (program == null || !home.isWhole()) {
            program = buildIn(home, source, memoryBytes);
            programs.put(wanted, program);
        }
        return program;
    }

    private Program buildIn(CachedFolder home, Source source, long memoryBytes)
            throws BuildFailure, IOException, InterruptedException {
        Path folder = home.path();
        Language language = source.hasScripts() ? null : source.findLanguage();
        Lock lock = LOCKS.get(folder, unused -> new ReentrantLock());
        lock.lockInterruptibly();
        try {
            Path stamp = folder.resolveSibling("built-by");
            if (!home.isWhole()
                    || !Files.isRegularFile(stamp)
                    || !Files.readString(stamp, ISO_8859_1).equals(RELEASE)) {
                home.clear();
                FileUtils.deleteQuietly(stamp.toFile());
                Files.writeString(stamp, RELEASE);
                SourceCopy.copy(source.path(), folder, edit);
                for (Library library : source.libraries()) {
                    library.copyTo(folder);
                }
                compile(source, language, folder);
                home.seal();
            }
        } finally {
            lock.unlock();
        }
        return program(source, language, folder, memoryBytes);
    }

    /** Builds a student's source in a scratch folder. Nothing is synced to disk, and only included files are edited. */
    public Program buildOnce(Source source, long memoryBytes) throws BuildFailure, IOException, InterruptedException {
        Path folder = cache.resolve("program");
        Language language = source.findLanguage();
        SourceCopy.copy(source.path(), folder, UnaryOperator.identity());
        compile(source, language, folder);
        language.requireOneStart(folder, sources(folder, language), entry(source, language, folder));
        return program(source, language, folder, memoryBytes);
    }

    /** Like {@link #buildOnce}, but makes the language's {@link CheckedBuild}, which it must have. */
    public Program buildChecked(Source source, long memoryBytes)
            throws BuildFailure, IOException, InterruptedException {
        Path folder = cache.resolve("program");
        Language language = source.findLanguage();
        SourceCopy.copy(source.path(), folder, UnaryOperator.identity());
        List<String> usual = prepare(source, language, folder);
        language.checkedBuild()
                .orElseThrow()
                .build(
                        folder,
                        usual,
                        memoryBytes,
                        command -> toolchain.compile(source.name(), folder, command, limits));
        return program(source, language, folder, memoryBytes);
    }

    private static Program program(Source source, @Nullable Language language, Path folder, long memoryBytes)
            throws BuildFailure, IOException {
        if (language == null) {
            return new Program(
                    source.name(), folder, List.of(folder.resolve("run").toString()));
        }
        List<String> own = sources(folder, language).stream()
                .filter(name -> source.libraries().stream()
                        .noneMatch(library -> Path.of(library.name()).equals(Path.of(name))))
                .toList();
        List<String> command = language.start(folder, own, entry(source, language, folder), memoryBytes);
        return new Program(
                source.name(),
                folder,
                command,
                language.runtimeBytes(memoryBytes),
                language.staticBytes(folder),
                false);
    }

    /** A lone file starts at itself, unless an included driver takes over. */
    private static @Nullable String entry(Source source, Language language, Path folder) throws IOException {
        if (source.entry() != null) {
            return source.entry();
        }
        Optional<Path> included = source.includedFor(language);
        Optional<String> driver =
                included.isEmpty() ? Optional.empty() : language.driver(folder, sources(included.get(), language));
        return driver.orElse(
                Files.isDirectory(source.path())
                        ? null
                        : source.path().getFileName().toString());
    }

    private void compile(Source source, @Nullable Language language, Path folder)
            throws BuildFailure, IOException, InterruptedException {
        if (language == null) {
            Folders.makeStartable(folder);
            if (Files.exists(folder.resolve("build"))) {
                toolchain.compile(
                        source.name(), folder, List.of(folder.resolve("build").toString()), limits);
            }
            if (!Files.isRegularFile(folder.resolve("run"))) {
                throw new BuildFailure("Its build script left no file called run.");
            }
            return;
        }
        toolchain.compile(source.name(), folder, prepare(source, language, folder), limits);
    }

    /** Adds the included files and the language's helpers, and returns the command that compiles it all. */
    private List<String> prepare(Source source, Language language, Path folder)
            throws BuildFailure, IOException, InterruptedException {
        DiskWatch disk = new DiskWatch(folder);
        Optional<String> defect = toolchain.defectOf(language);
        if (defect.isPresent()) {
            disk.requireRoom();
            throw BuildFailure.unsupported(defect.get());
        }
        Optional<Path> included = source.includedFor(language);
        if (included.isPresent()) {
            SourceCopy.copy(included.get(), folder, edit);
        }
        language.prepare(folder, sources(folder, language));
        return language.compile(sources(folder, language));
    }

    private static List<String> sources(Path folder, Language language) throws IOException {
        return Source.filesIn(folder, language).stream()
                .map(file -> folder.relativize(file).toString())
                .toList();
    }
}
