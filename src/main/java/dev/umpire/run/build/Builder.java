package dev.umpire.run.build;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.umpire.run.Folders;
import dev.umpire.run.Limits;
import dev.umpire.run.Program;
import dev.umpire.run.language.Language;
import dev.umpire.run.sandbox.Sandbox;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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

    /** A program, with the cache that its language had when its command was made. */
    private record Built(
            Program program,
            @Nullable Language language,
            @Nullable Path cache) {}

    private static final Cache<Path, Lock> LOCKS =
            Caffeine.newBuilder().weakValues().build();

    /** Changes with every upgrade: a build holds our own helper classes, and is started by our own command line. */
    private static final String RELEASE = release();

    private final Path cache;
    private final Toolchain toolchain;
    private final Limits limits;
    private final UnaryOperator<String> edit;

    /** Cached, because finding the language and the entry point reads files, and every run needs them. */
    private final Map<Wanted, Built> programs = new ConcurrentHashMap<>();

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
        Built built = programs.get(wanted);
        if (built == null || !home.isWhole() || !Objects.equals(built.cache(), cacheOf(built.language()))) {
            Language language = source.hasScripts() ? null : source.findLanguage();
            Path languageCache = cacheOf(language);
            built = new Built(buildIn(home, source, language, memoryBytes), language, languageCache);
            programs.put(wanted, built);
        }
        return built.program();
    }

    private @Nullable Path cacheOf(@Nullable Language language) {
        return language == null ? null : toolchain.cacheOf(language);
    }

    private Program buildIn(CachedFolder home, Source source, @Nullable Language language, long memoryBytes)
            throws BuildFailure, IOException, InterruptedException {
        Path folder = home.path();
        Build build = language == null ? null : new Build(source, language, folder, toolchain, false, memoryBytes);
        Lock lock = LOCKS.get(folder, unused -> new ReentrantLock());
        lock.lockInterruptibly();
        try {
            Path stamp = folder.resolveSibling("built-by");
            String maker = RELEASE + (language == null ? "" : " " + language.digest());
            if (!home.isWhole()
                    || !Files.isRegularFile(stamp)
                    || !Files.readString(stamp, ISO_8859_1).equals(maker)) {
                home.clear();
                FileUtils.deleteQuietly(stamp.toFile());
                Files.writeString(stamp, maker);
                SourceCopy.copy(source.path(), folder, edit);
                for (Library library : source.libraries()) {
                    library.copyTo(folder);
                }
                if (build == null) {
                    runBuildScript(source, folder);
                } else {
                    toolchain.compile(build.prepare(edit), limits);
                }
                home.seal();
            }
        } finally {
            lock.unlock();
        }
        return build == null
                ? new Program(
                        source.name(), folder, List.of(folder.resolve("run").toString()))
                : build.program().withAllLanguages();
    }

    private void runBuildScript(Source source, Path folder) throws BuildFailure, IOException, InterruptedException {
        Folders.makeStartable(folder);
        Path script = folder.resolve("build");
        if (Files.exists(script)) {
            toolchain.compile(new Program(source.name(), folder, List.of(script.toString())), limits);
        }
        if (!Files.isRegularFile(folder.resolve("run"))) {
            throw new BuildFailure("Its build script left no file called run.");
        }
    }

    /** Builds a student's source in a scratch folder. Nothing is synced to disk, and only included files are edited. */
    public Program buildOnce(Source source, long memoryBytes) throws BuildFailure, IOException, InterruptedException {
        Build build = copied(source, memoryBytes);
        Program compiler = build.prepare(edit);
        try {
            toolchain.compile(compiler, limits);
        } catch (BuildFailure failure) {
            build.recover(failure, limits);
        }
        return build.program();
    }

    /** Like {@link #buildOnce}, but makes the language's {@link CheckedBuild}, which it must have. */
    public Program buildChecked(Source source, long memoryBytes)
            throws BuildFailure, IOException, InterruptedException {
        Build build = copied(source, memoryBytes);
        Program usual = build.prepare(edit);
        build.language()
                .checkedBuild()
                .orElseThrow()
                .build(
                        usual.folder(),
                        usual.command(),
                        memoryBytes,
                        command -> toolchain.compile(usual.withCommand(command), limits));
        return build.program();
    }

    private Build copied(Source source, long memoryBytes) throws BuildFailure, IOException {
        Path folder = cache.resolve("program");
        Language language = source.findLanguage();
        SourceCopy.copy(source.path(), folder, UnaryOperator.identity());
        return new Build(source, language, folder, toolchain, true, memoryBytes);
    }
}
