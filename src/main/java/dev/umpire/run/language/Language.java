package dev.umpire.run.language;

import dev.umpire.run.Needs;
import dev.umpire.run.build.BuildFailure;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How the sources of one language become a program. To add one, implement this and list it in {@link Languages#ALL}. */
public interface Language {
    /** Programs look for this macro, property or variable, to read files at home and standard input here. */
    String ONLINE_JUDGE = "ONLINE_JUDGE";

    /** A source file. */
    record SourceFile(String name, String text) {}

    /** Its name in the package format, such as {@code python3}. */
    String code();

    String name();

    /** The endings of its source files, with the dot. */
    List<String> extensions();

    /** The Debian package that provides it. */
    String debianPackage();

    /** A program that reads a number and prints the next one. */
    SourceFile selfTest();

    /** Adds to the {@code folder} of {@code sources} what they need to run, before they are compiled. */
    default void prepare(Path folder, List<String> sources) throws IOException {}

    /** The command that compiles {@code sources} inside their folder. */
    List<String> compile(List<String> sources);

    /**
     * The command that starts the program built in {@code folder}.
     *
     * @param entry where it starts, if the package says
     */
    List<String> start(Path folder, List<String> sources, @Nullable String entry, long memoryBytes)
            throws BuildFailure, IOException;

    /** What the program built in {@code folder} takes, under a limit of {@code memoryBytes}. */
    default Needs needs(Path folder, long memoryBytes) throws IOException {
        return Needs.NONE;
    }

    /** Fails where {@link #start} has to guess. */
    default void requireOneStart(Path folder, List<String> sources, @Nullable String entry)
            throws BuildFailure, IOException {}

    /** The name that the file with this text must have, if the compiler cares. */
    default Optional<String> requiredName(String text) {
        return Optional.empty();
    }

    /** The entry point among the files that a package has included in the built {@code folder}, if they hold one. */
    default Optional<String> driver(Path folder, List<String> included) throws IOException {
        return Optional.empty();
    }
}
