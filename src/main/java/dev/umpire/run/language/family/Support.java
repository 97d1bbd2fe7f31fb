package dev.umpire.run.language.family;

import dev.umpire.run.build.BuildFailure;
import dev.umpire.run.fault.CheckedBuild;
import dev.umpire.run.language.Placeholders;
import dev.umpire.run.language.Sources;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** What a {@link Family} does for its languages. Sources are given by their paths in the program's folder. */
public interface Support {
    /** Returns the text in which to look for an entry point. */
    default String codeOf(String source) {
        return source;
    }

    /** Lists the sources that the compiler is given. At least one is left. */
    default List<String> compiledOf(Path folder, List<String> sources) throws IOException {
        return sources;
    }

    /** Whether it is an error to compile several files that each have an entry point. */
    default boolean allowsOneMainOnly() {
        return true;
    }

    /** Adds helper files or changes the sources, before they are compiled, and adds the placeholders that depend on them. */
    default void prepare(Placeholders values, Path folder, List<String> sources) throws IOException {}

    default void addForBuilding(Placeholders values) {}

    /** Adds the placeholders that depend on what was compiled, and names the file or class at which the program starts. */
    default String addForRunning(Placeholders values, Path folder, Sources sources) throws BuildFailure, IOException {
        return sources.main();
    }

    /** The memory that the program which this command starts reserves before it runs. */
    default long staticBytes(List<String> command) throws IOException {
        return 0;
    }

    /** The class among the files that a package has included in the built folder, at which the program starts. */
    default Optional<String> driver(Path folder, List<String> included) throws IOException {
        return Optional.empty();
    }

    /** The name that the file with this text must have, if a compiler of the family cares. */
    default Optional<String> requiredName(String text) {
        return Optional.empty();
    }

    default Optional<CheckedBuild> checkedBuild() {
        return Optional.empty();
    }
}
