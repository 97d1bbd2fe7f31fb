package dev.umpire.judge;

import dev.umpire.problemformat.PackageLimits;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.problemformat.Validators;
import dev.umpire.problemformat.checker.Conventions;
import dev.umpire.run.Folders;
import dev.umpire.run.Limits;
import dev.umpire.run.Program;
import dev.umpire.run.Run;
import dev.umpire.run.build.BuildFailure;
import dev.umpire.run.build.Builder;
import dev.umpire.run.build.Library;
import dev.umpire.run.build.Source;
import dev.umpire.run.build.Toolchain;
import dev.umpire.run.sandbox.Runner;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A package with the means to build and run its programs. */
public record PackagePrograms(ProblemPackage problem, Builder builder, Runner runner) {
    /** The exit codes by which a validator accepts and rejects. */
    public static final int ACCEPTS = 42;

    public static final int REJECTS = 43;

    /** The most that any program may write: the largest output limit that a problem can have. */
    private static final long MOST_BYTES = 256 << 20;

    /** Builds are kept in {@code cache}. */
    public static PackagePrograms of(ProblemPackage problem, Path cache, Toolchain toolchain) {
        return new PackagePrograms(problem, builder(problem, cache, toolchain), toolchain.forPackages());
    }

    public static Builder builder(ProblemPackage problem, Path cache, Toolchain toolchain) {
        PackageLimits limits = problem.limits();
        Limits compilers = Limits.of(limits.compilationTime(), limits.compilationMemoryBytes(), MOST_BYTES);
        return new Builder(cache, toolchain, compilers, problem.constants()::substitute);
    }

    public PackagePrograms inBackground() {
        return new PackagePrograms(problem, builder, runner.inBackground());
    }

    /** The same programs, for the same package with something changed that no build depends on. */
    public PackagePrograms with(ProblemPackage changed) {
        return new PackagePrograms(changed, builder, runner);
    }

    /** Returns a copy with only the input validators that pass {@code kept}. */
    public PackagePrograms withInputValidators(Predicate<String> kept) {
        Validators all = problem.validators();
        Validators some = all.withInput(all.input().stream().filter(kept).toList());
        return with(problem.with(some));
    }

    /** Builds a generator, a validator, or the reference for making answers. */
    public Program build(String path) throws ProblemFault, IOException, InterruptedException {
        return build(path, problem.limits().validationMemoryBytes());
    }

    /** Builds one of the package's solutions, to be judged like a student's. */
    public Program buildSolution(String path) throws ProblemFault, IOException, InterruptedException {
        return build(path, problem.limits().memoryBytes());
    }

    private Program build(String path, long memoryBytes) throws ProblemFault, IOException, InterruptedException {
        Path file = problem.root().resolve(path);
        Source source = problem.solution(path)
                .map(solution -> new Source(
                        path,
                        file,
                        solution.language(),
                        solution.entry(),
                        problem.root().resolve("include")))
                .orElseGet(() -> new Source(path, file).with(librariesOf(path)));
        try {
            return builder.build(source, memoryBytes)
                    .editingFiles(source.includes() != null && problem.limits().allowsFileWriting());
        } catch (BuildFailure e) {
            throw new ProblemFault(path, e);
        }
    }

    /** The files that the program at this path uses and does not bring: Umpire's helper, or the package's testlib.h. */
    public List<Library> librariesOf(String path) {
        Conventions conventions = problem.validators().conventionsOf(path);
        List<Library> libraries = new ArrayList<>();
        if (conventions.header() != null) {
            libraries.add(new Library.OfPackage(problem.root().resolve(conventions.header())));
        }
        if (conventions.helper() != null) {
            conventions
                    .helper()
                    .files()
                    .forEach(name -> libraries.add(new Library.Bundled(Conventions.Helper.RESOURCES, name)));
        }
        return libraries;
    }

    /** Prepares a run of a program from {@link #build(String)}. */
    public Run runOf(Program program, @Nullable Path input, Path output) {
        PackageLimits limits = problem.limits();
        return new Run(
                program, input, output, Limits.of(limits.validationTime(), limits.validationMemoryBytes(), MOST_BYTES));
    }

    /**
     * Whether the other package has the same files at these validators' paths, and the same constants for them. If so,
     * what one package's validators have said need not be asked of the other's.
     */
    boolean hasSame(Function<Validators, List<String>> kind, ProblemPackage other) throws IOException {
        List<String> paths = kind.apply(problem.validators());
        if (!paths.equals(kind.apply(other.validators()))
                || !problem.constants().equals(other.constants())) {
            return false;
        }
        for (String path : paths) {
            if (!problem.validators()
                            .conventionsOf(path)
                            .equals(other.validators().conventionsOf(path))
                    || !digests(problem, path).equals(digests(other, path))) {
                return false;
            }
        }
        return true;
    }

    private static Map<Path, String> digests(ProblemPackage problem, String program) throws IOException {
        Path root = problem.root();
        List<Path> files = new ArrayList<>(Folders.files(root.resolve(program)));
        Stream.ofNullable(problem.validators().conventionsOf(program).header())
                .map(root::resolve)
                .forEach(files::add);
        Map<Path, String> digests = new HashMap<>();
        for (Path file : files) {
            digests.put(root.relativize(file), Bytes.of(file).digest());
        }
        return digests;
    }
}
