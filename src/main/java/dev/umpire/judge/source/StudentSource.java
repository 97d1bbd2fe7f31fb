package dev.umpire.judge.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.umpire.judge.Bytes;
import dev.umpire.judge.PackagePrograms;
import dev.umpire.problemformat.PackageLimits;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.problemformat.solution.Solution;
import dev.umpire.problemformat.statement.PublicFile;
import dev.umpire.run.Program;
import dev.umpire.run.build.BuildFailure;
import dev.umpire.run.build.Source;
import dev.umpire.run.build.Toolchain;
import dev.umpire.run.language.Language;
import dev.umpire.run.language.Languages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** A student's source file. */
public record StudentSource(Language language, Bytes text) {
    /** How many bytes are searched for the class name. A source may have 16 MiB, and every core builds one. */
    private static final int SEARCHED_FOR_A_NAME = 4 << 20;

    /** One of a builder's ways to build. */
    @FunctionalInterface
    private interface Recipe {
        Program build(Source source, long memoryBytes) throws BuildFailure, IOException, InterruptedException;
    }

    /** Builds it in the scratch folder {@code folder}, with whatever the package includes. */
    public Program build(ProblemPackage problem, Toolchain toolchain, Path folder)
            throws BuildFailure, IOException, InterruptedException {
        return build(problem, false, PackagePrograms.builder(problem, folder, toolchain)::buildOnce, folder);
    }

    /** Builds the source without the package's included files, as a program that reads the input itself. */
    public Program buildAlone(ProblemPackage problem, Toolchain toolchain, Path folder)
            throws BuildFailure, IOException, InterruptedException {
        return build(problem, true, PackagePrograms.builder(problem, folder, toolchain)::buildOnce, folder);
    }

    /** Builds it in either of those ways, so that it reports its own faults. */
    public Program buildChecked(ProblemPackage problem, Toolchain toolchain, boolean alone, Path folder)
            throws BuildFailure, IOException, InterruptedException {
        return build(problem, alone, PackagePrograms.builder(problem, folder, toolchain)::buildChecked, folder);
    }

    private Program build(ProblemPackage problem, boolean alone, Recipe recipe, Path folder)
            throws BuildFailure, IOException, InterruptedException {
        String name = fileName(problem, alone);
        PackageLimits limits = problem.limits();
        try {
            Path file =
                    text.saveAs(Files.createDirectory(folder.resolve("sent")).resolve(name));
            Source source = new Source(name, file, language.code(), null, alone ? null : includes(problem));
            return recipe.build(source, alone ? limits.validationMemoryBytes() : limits.memoryBytes())
                    .editingFiles(!alone && limits.allowsFileWriting());
        } catch (InvalidPathException e) {
            throw new BuildFailure("Give the public class a name in ASCII letters.");
        }
    }

    /** The name under which it is built, and which its stack traces give. */
    public String fileName(ProblemPackage problem, boolean alone) throws IOException {
        boolean hasDriver = !alone
                && Stream.of(language.code(), "default")
                        .map(includes(problem)::resolve)
                        .anyMatch(Files::isDirectory);
        return language.requiredName(text.decoded().head(SEARCHED_FOR_A_NAME, UTF_8))
                .orElseGet(() -> hasDriver ? nameThatTheDriverExpects(problem) : usualName());
    }

    private static Path includes(ProblemPackage problem) {
        return problem.root().resolve("include");
    }

    private String usualName() {
        return "solution" + language.endings().get(0);
    }

    /** A driver may import the student's file by name, which is then that of the starter, or of the package's solutions. */
    private String nameThatTheDriverExpects(ProblemPackage problem) {
        List<String> attachments = problem.presentation().files().stream()
                .filter(file -> file.kind() == PublicFile.Kind.ATTACHMENT)
                .map(PublicFile::name)
                .toList();
        return Stream.concat(
                        Starters.of(language, attachments).stream(),
                        problem.solutions().stream()
                                .filter(Solution::isAccepted)
                                .map(Solution::path))
                .filter(path -> Languages.ofFile(path).filter(language::equals).isPresent())
                .map(FilenameUtils::getName)
                .findFirst()
                .orElse(usualName());
    }
}
