package dev.umpire.convert.polygon;

import dev.umpire.convert.CannotConvert;
import dev.umpire.convert.PackageWriter;
import dev.umpire.problemformat.archive.FileNames;
import dev.umpire.run.Ending;
import dev.umpire.run.Limits;
import dev.umpire.run.Program;
import dev.umpire.run.Run;
import dev.umpire.run.build.BuildFailure;
import dev.umpire.run.build.Builder;
import dev.umpire.run.build.Source;
import dev.umpire.run.build.Toolchain;
import dev.umpire.run.process.InteractiveRun;
import dev.umpire.run.sandbox.Runner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;

/** Gives a test's files. Those that the export lacks are made as Polygon does, by its generators and main solution. */
final class TestFiles {
    private static final Limits LIMITS = Limits.of(Duration.ofMinutes(2), 2L << 30, 256 << 20);
    private static final String INSTEAD = " Or download the full package, which has every test.";

    private final PolygonExport export;
    private final Toolchain toolchain;
    private final Path includes;
    private final Path folder;
    private final Builder builder;
    private final Map<String, Program> built = new HashMap<>();

    /** For each command that writes several tests, the folder that it wrote them to. */
    private final Map<String, Path> batches = new HashMap<>();

    /** Works in the scratch folder {@code folder}. The solution is built with {@code includes}. */
    TestFiles(PolygonExport export, Toolchain toolchain, Path includes, Path folder) throws IOException {
        this.export = export;
        this.toolchain = toolchain;
        this.includes = includes;
        this.folder = Files.createDirectories(folder);
        this.builder = new Builder(folder.resolve("built"), toolchain, LIMITS, UnaryOperator.identity());
    }

    /** The file lasts until the next call. */
    Path input(TestEntry test) throws IOException, InterruptedException, CannotConvert {
        String command = test.element().attribute("cmd");
        if (export.files().isFile(test.input()) || command.isEmpty()) {
            return export.file(test.input());
        }
        List<String> words = List.of(StringUtils.split(command));
        String source = export.problem().all("files/executables/executable/source").stream()
                .map(executable -> executable.attribute("path"))
                .filter(path -> FilenameUtils.getBaseName(path).equals(words.get(0))
                        || FilenameUtils.getName(path).equals(words.get(0)))
                .findFirst()
                .orElseThrow(() -> new CannotConvert("Test " + test.name() + " needs the generator " + words.get(0)
                        + ", which problem.xml does not list." + INSTEAD));
        Program generator = build(source, false).withArguments(words.subList(1, words.size()));
        String written = test.element().attribute("from-file");
        if (written.isEmpty()) {
            return run(new Run(generator, null, folder.resolve("input"), LIMITS), test);
        }
        Path batch = batches.get(command);
        if (batch == null) {
            batch = Files.createTempDirectory(folder, "batch");
            run(new Run(startedIn(batch, generator), null, folder.resolve("input"), LIMITS).writingTo(batch), test);
            batches.put(command, batch);
        }
        if (!FileNames.counts(written) || !Files.isRegularFile(batch.resolve(written))) {
            throw new CannotConvert(
                    "For test " + test.name() + ", '" + command + "' wrote no file " + written + "." + INSTEAD);
        }
        return batch.resolve(written);
    }

    /** A run's own working folder is thrown away, so a generator that writes files starts in the one that is kept. */
    private static Program startedIn(Path kept, Program generator) {
        List<String> command =
                new ArrayList<>(List.of(Runner.SHELL.toString(), "-c", "cd \"$0\" && exec \"$@\"", kept.toString()));
        command.addAll(generator.command());
        return generator.withCommand(command).editingFiles(false);
    }

    /** The file lasts until the next call. In an interactive problem, the answer is what the interactor writes down. */
    Path answer(TestEntry test, Path input) throws IOException, InterruptedException, CannotConvert {
        if (export.files().isFile(test.answer())) {
            return export.file(test.answer());
        }
        Xml main = export.problem().all("assets/solutions/solution").stream()
                .filter(solution -> solution.attribute("tag").equals("main"))
                .findFirst()
                .orElseThrow(() -> new CannotConvert(
                        "Test " + test.name() + " has no answer, and no solution is the main one." + INSTEAD));
        Program solution = build(main.attribute("source", "path"), true);
        Optional<Xml> interactor = export.problem().first("assets/interactor/source");
        if (interactor.isEmpty()) {
            return run(new Run(solution, input, folder.resolve("answer"), LIMITS), test);
        }
        Path kept = Files.createTempDirectory(folder, "interaction");
        Path answer = kept.resolve("answer");
        Program judge = build(interactor.get().attribute("path"), false)
                .withArguments(List.of(input.toString(), answer.toString()));
        InteractiveRun dialogue = InteractiveRun.hold(
                toolchain.runner(),
                new Run(judge, null, folder.resolve("judge.log"), LIMITS)
                        .reading(input)
                        .writingTo(kept),
                toolchain.runner(),
                new Run(solution, null, folder.resolve("solution.log"), LIMITS),
                Set.of());
        // An interactor that gives points exits with 7.
        if (!dialogue.validator().exitedWith(7)) {
            requireSuccess(judge, dialogue.validator(), test);
        }
        return Files.exists(answer) ? answer : Files.createFile(answer);
    }

    private Path run(Run run, TestEntry test) throws IOException, InterruptedException, CannotConvert {
        requireSuccess(run.program(), toolchain.runner().run(run), test);
        return run.output();
    }

    private static void requireSuccess(Program program, Ending ending, TestEntry test) throws CannotConvert {
        if (!ending.exitedWith(0)) {
            throw new CannotConvert("For test " + test.name() + ", " + program.name() + " " + ending.description()
                    + "\nMend it." + INSTEAD);
        }
    }

    private Program build(String path, boolean isSolution) throws IOException, InterruptedException, CannotConvert {
        Program program = built.get(path);
        if (program != null) {
            return program;
        }
        Optional<String> defect = toolchain.defect();
        if (defect.isPresent()) {
            throw new CannotConvert("The export lacks tests, which its programs must make. " + defect.get()
                    + "\nIf you trust them, add --no-sandbox." + INSTEAD);
        }
        Path source = folder.resolve(
                new Programs(export, new PackageWriter(folder)).placeWhole(path, "source" + built.size()));
        try {
            program = builder.build(
                    new Source(path, source, null, null, isSolution ? includes : null), LIMITS.memoryBytes());
        } catch (BuildFailure e) {
            throw new CannotConvert(path + " is needed to make the tests. " + e.getMessage() + "\nMend it." + INSTEAD);
        }
        built.put(path, program);
        return program;
    }
}
