package dev.umpire.run;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.stream.Collectors;
import org.apache.commons.io.FileUtils;

/**
 * Builds the programs under one folder, each once, into a cache folder that outlives the process. One instance must
 * serve all threads that use that cache.
 */
public final class Builder {
    private static final Limits LIMITS = new Limits(Duration.ofSeconds(60), 8 << 20);
    static final Path SHELL = Path.of("/bin/sh");

    /** The commands that build a program, if it needs any, and start it. */
    private record Recipe(List<String> build, List<String> start) {}

    private final Path root;
    private final Path cache;
    private final Map<String, Lock> locks = new ConcurrentHashMap<>();

    public Builder(Path root, Path cache) {
        this.root = root;
        // Classes from a newer JDK do not load on an older one.
        this.cache = cache.toAbsolutePath().resolve("jdk" + Runtime.version().feature());
    }

    /** Builds the file or folder at {@code name}, a path from the root, unless that was done before. */
    public Program build(String name, Runner runner) throws BuildFailure, IOException, InterruptedException {
        Path source = root.resolve(name);
        Path home = cache.resolve(name.replace('/', '+'));
        Path folder = home.resolve("program");
        Path finished = home.resolve("finished");
        Recipe recipe = recipe(name, source, folder);
        Lock lock = locks.computeIfAbsent(name, unused -> new ReentrantLock());
        lock.lockInterruptibly();
        try {
            if (!Files.exists(finished)) {
                copy(source, folder);
                compile(new Program(name, recipe.build()), folder, runner);
                Folders.sync(folder);
                Files.createFile(finished);
            }
        } finally {
            lock.unlock();
        }
        return new Program(name, recipe.start());
    }

    private static Recipe recipe(String name, Path source, Path folder) throws BuildFailure, IOException {
        boolean hasBuild = Files.isRegularFile(source.resolve("build"));
        boolean hasRun = Files.isRegularFile(source.resolve("run"));
        // Where no shell exists, as on Windows, the sources beside the scripts are built directly.
        if ((hasBuild || hasRun) && Files.isExecutable(SHELL)) {
            return new Recipe(
                    hasBuild ? List.of(folder.resolve("build").toString()) : List.of(),
                    List.of(folder.resolve("run").toString()));
        }
        Path base = Files.isDirectory(source) ? source : requireNonNull(source.getParent());
        List<String> files = Folders.files(source).stream()
                .map(file -> base.relativize(file).toString())
                .toList();
        for (Language language : Language.ALL) {
            List<String> sources = files.stream()
                    .filter(file -> file.endsWith(language.extension()))
                    .toList();
            if (!sources.isEmpty()) {
                return new Recipe(language.compile(sources), language.start(folder, sources));
            }
        }
        throw new BuildFailure(name + " is in no language that Umpire runs. Write it in "
                + Language.ALL.stream().map(Language::name).collect(Collectors.joining(" or "))
                + ", or make it a folder with build and run scripts.");
    }

    private static void copy(Path source, Path folder) throws IOException {
        FileUtils.deleteDirectory(folder.toFile());
        if (Files.isDirectory(source)) {
            FileUtils.copyDirectory(source.toFile(), folder.toFile());
        } else {
            FileUtils.copyFileToDirectory(source.toFile(), folder.toFile());
        }
        makeRunnable(folder.resolve("build"));
        makeRunnable(folder.resolve("run"));
    }

    /** Archives lose the executable bit, and a script saved on Windows has a first line that names no program. */
    private static void makeRunnable(Path script) throws IOException {
        if (Files.isRegularFile(script)) {
            String text = Files.readString(script, ISO_8859_1).replaceFirst("^\u00EF\u00BB\u00BF", "");
            if (text.startsWith("#!")) {
                Files.delete(script);
                Files.writeString(script, text.replace("\r\n", "\n"), ISO_8859_1);
            }
            script.toFile().setExecutable(true);
        }
    }

    private static void compile(Program compiler, Path folder, Runner runner)
            throws BuildFailure, IOException, InterruptedException {
        if (compiler.command().isEmpty()) {
            return;
        }
        Ending ending = runner.run(new Run(compiler, folder, null, folder.resolveSibling("build.log"), LIMITS));
        if (!ending.exitedWith(0)) {
            throw new BuildFailure("The build of " + compiler.name() + " " + ending.description());
        }
    }
}
