package dev.umpire.run.build;

import dev.umpire.run.Limits;
import dev.umpire.run.Program;
import dev.umpire.run.language.EntryPoint;
import dev.umpire.run.language.Language;
import dev.umpire.run.language.Sources;
import dev.umpire.run.process.DiskWatch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * The steps that turn the sources in one folder into a program.
 *
 * @param isStudents whether an unclear entry point is a mistake. A package's program starts at the first that fits.
 */
record Build(Source source, Language language, Path folder, Toolchain toolchain, boolean isStudents, long memoryBytes) {
    /** Adds the included files and the language's helpers, and returns the command that compiles it all. */
    Program prepare(UnaryOperator<String> edit) throws BuildFailure, IOException, InterruptedException {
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
        return compilerOf(sources());
    }

    private Program compilerOf(Sources sources) throws IOException {
        return toolchain.commands(language, source.name(), folder).compile(sources, memoryBytes);
    }

    /** Answers a failed compilation. The program may need a file that was left out for having an entry point. */
    void recover(BuildFailure failure, Limits limits) throws BuildFailure, IOException, InterruptedException {
        Sources sources = sources();
        if (sources.leftOut().isEmpty() || language.family().support().allowsOneMainOnly()) {
            throw failure.without(sources.leftOut());
        }
        toolchain.compile(compilerOf(sources.whole()), limits);
    }

    /** Returns the program, once it has been compiled. */
    Program program() throws BuildFailure, IOException {
        Sources sources = sources();
        Optional<String> driver =
                source.entry() == null ? language.family().support().driver(folder, included()) : Optional.empty();
        return toolchain
                .commands(language, source.name(), folder)
                .run(driver.map(sources::startingAt).orElse(sources), memoryBytes);
    }

    /** They are listed where they came from, since the folder also holds helpers and what the compiler wrote. */
    private Sources sources() throws BuildFailure, IOException {
        List<String> sent = Source.namesIn(source.path(), language);
        List<String> included = included();
        List<String> libraries = source.libraries().stream()
                .map(library -> Path.of(library.name()).toString())
                .filter(language::takes)
                .toList();
        EntryPoint finder = new EntryPoint(language, folder);
        String entry = source.entry() == null ? finder.driverAmong(included).orElse(null) : source.entry();
        List<String> own = (entry == null ? sent.stream() : Stream.concat(sent.stream(), included.stream()))
                .filter(name -> !libraries.contains(name))
                .distinct()
                .toList();
        List<String> others = Stream.concat(libraries.stream(), included.stream())
                .filter(name -> !own.contains(name))
                .distinct()
                .toList();
        return finder.choose(own, others, entry, isStudents);
    }

    private List<String> included() throws IOException {
        Optional<Path> included = source.includedFor(language);
        return included.isEmpty() ? List.of() : Source.namesIn(included.get(), language);
    }
}
