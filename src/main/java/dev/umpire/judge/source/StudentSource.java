package dev.umpire.judge.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.umpire.judge.Bytes;
import dev.umpire.judge.PackagePrograms;
import dev.umpire.judge.files.BadSource;
import dev.umpire.judge.files.ProgramFiles;
import dev.umpire.judge.files.SentFiles;
import dev.umpire.problemformat.PackageLimits;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.problemformat.solution.Solution;
import dev.umpire.problemformat.statement.PublicFile;
import dev.umpire.run.Program;
import dev.umpire.run.build.BuildFailure;
import dev.umpire.run.build.Source;
import dev.umpire.run.build.Toolchain;
import dev.umpire.run.language.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/**
 * A student's program.
 *
 * @param text its one source file, or a zip that {@link ProgramFiles} wrote
 */
public record StudentSource(Language language, Bytes text) {
    /** How many bytes are searched for the class name. A source may have 16 MiB, and every core builds one. */
    private static final int SEARCHED_FOR_A_NAME = 4 << 20;

    /** One of a builder's ways to build. */
    @FunctionalInterface
    private interface Recipe {
        Program build(Source source, long memoryBytes) throws BuildFailure, IOException, InterruptedException;
    }

    public static StudentSource of(SentFiles.Found found) throws IOException {
        return new StudentSource(found.language(), found.files().stored());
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
        PackageLimits limits = problem.limits();
        boolean several = ProgramFiles.isZip(text);
        try {
            Path sent = Files.createDirectory(folder.resolve("sent"));
            String name = several ? "program" : fileName(problem, alone);
            Path path = several ? ProgramFiles.unzip(text).saveIn(sent) : text.saveAs(sent.resolve(name));
            Source source = new Source(name, path, language.code(), null, alone ? null : includes(problem));
            return recipe.build(source, alone ? limits.validationMemoryBytes() : limits.memoryBytes())
                    .editingFiles(!alone && limits.allowsFileWriting());
        } catch (InvalidPathException e) {
            throw new BuildFailure(
                    "Give " + (several ? "each file" : "the public class") + " a name in ASCII letters.");
        } catch (BadSource bad) {
            throw new BuildFailure(bad.getMessage());
        }
    }

    /** Its sources and headers, in order, by the paths under which they are built. */
    public Map<String, Bytes> texts(ProblemPackage problem, boolean alone) throws IOException {
        if (!ProgramFiles.isZip(text)) {
            return Map.of(fileName(problem, alone), text);
        }
        Map<String, Bytes> texts = new LinkedHashMap<>();
        ProgramFiles.inStored(text).stream()
                .filter(file -> language.isText(file.name()))
                .forEach(file -> texts.put(file.path(), file.contents()));
        return texts;
    }

    /** The name under which a lone file is built, and which its stack traces give. */
    private String fileName(ProblemPackage problem, boolean alone) throws IOException {
        boolean hasDriver =
                !alone && Source.includedIn(includes(problem), language).isPresent();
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
                .filter(language::takes)
                .map(FilenameUtils::getName)
                .findFirst()
                .orElse(usualName());
    }
}
