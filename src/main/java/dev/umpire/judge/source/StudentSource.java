package dev.umpire.judge.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.umpire.judge.Bytes;
import dev.umpire.judge.PackagePrograms;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.problemformat.solution.Solution;
import dev.umpire.problemformat.statement.PublicFile;
import dev.umpire.run.Program;
import dev.umpire.run.build.BuildFailure;
import dev.umpire.run.build.Builder;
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
import org.jspecify.annotations.Nullable;

/** A student's source file. */
public record StudentSource(Language language, Bytes text) {
    /** How many bytes are searched for the class name. A source may have 16 MiB, and every core builds one. */
    private static final int SEARCHED_FOR_A_NAME = 4 << 20;

    /** Builds it in the scratch folder {@code folder}, with whatever the package includes. */
    public Program build(ProblemPackage problem, Toolchain toolchain, Path folder)
            throws BuildFailure, IOException, InterruptedException {
        Path includes = problem.root().resolve("include");
        boolean hasDriver =
                Files.isDirectory(includes.resolve(language.code())) || Files.isDirectory(includes.resolve("default"));
        String name = hasDriver ? nameThatTheDriverExpects(problem) : usualName();
        return build(
                        name,
                        includes,
                        problem.limits().memoryBytes(),
                        PackagePrograms.builder(problem, folder, toolchain),
                        folder)
                .editingFiles(problem.limits().allowsFileWriting());
    }

    /** Builds the source without the package's included files, as a program that reads the input itself. */
    public Program buildAlone(ProblemPackage problem, Toolchain toolchain, Path folder)
            throws BuildFailure, IOException, InterruptedException {
        return build(
                usualName(),
                null,
                problem.limits().validationMemoryBytes(),
                PackagePrograms.builder(problem, folder, toolchain),
                folder);
    }

    private Program build(String usual, @Nullable Path includes, long memoryBytes, Builder builder, Path folder)
            throws BuildFailure, IOException, InterruptedException {
        String name = language.requiredName(text.decoded().head(SEARCHED_FOR_A_NAME, UTF_8))
                .orElse(usual);
        try {
            Path file =
                    text.saveAs(Files.createDirectory(folder.resolve("sent")).resolve(name));
            return builder.buildOnce(new Source(name, file, language.code(), null, includes), memoryBytes);
        } catch (InvalidPathException e) {
            throw new BuildFailure("Give the public class a name in ASCII letters.");
        }
    }

    private String usualName() {
        return "solution" + language.extensions().get(0);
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
