package dev.umpire.run.language;

import dev.umpire.run.build.BuildFailure;
import dev.umpire.run.fault.CheckedBuild;
import dev.umpire.run.fault.CrashSigns;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How the sources of one language become a program. To add a language, extend this and list it in {@link Languages}. */
public abstract class Language {
    /** Programs look for this macro, property or variable, to read files at home and standard input here. */
    public static final String ONLINE_JUDGE = "ONLINE_JUDGE";

    /** A program that reads a number and prints the next one, and the Debian package to install if it fails. */
    public record SelfTest(String name, String text, String debianPackage) {}

    private final String code;
    private final String name;
    private final List<String> extensions;

    Language(String code, String name, String... extensions) {
        this.code = code;
        this.name = name;
        this.extensions = List.of(extensions);
    }

    /** The language's name in the package format, such as {@code python3}. */
    public String code() {
        return code;
    }

    public String name() {
        return name;
    }

    /** The extensions of its source files, with the dot. */
    public List<String> extensions() {
        return extensions;
    }

    public abstract SelfTest selfTest();

    /** How its programs tell why they died. */
    public abstract CrashSigns crashSigns();

    /** How to build a program that reports the faults which the language lets pass, if it has any. */
    public Optional<CheckedBuild> checkedBuild() {
        return Optional.empty();
    }

    /** Adds the helper files that the sources need to their folder, before they are compiled. */
    public abstract void prepare(Path folder, List<String> sources) throws IOException;

    /** Returns the command that compiles {@code sources} inside their folder. */
    public abstract List<String> compile(List<String> sources);

    /** Returns the command that starts the program built in {@code folder}, at {@code entry} if the package names one. */
    public abstract List<String> start(Path folder, List<String> sources, @Nullable String entry, long memoryBytes)
            throws BuildFailure, IOException;

    /** The memory that the language's runtime may use on top of a limit of {@code memoryBytes}. */
    public long runtimeBytes(long memoryBytes) {
        return 0;
    }

    /** The memory that the program built in {@code folder} reserves before it starts. */
    public long staticBytes(Path folder) throws IOException {
        return 0;
    }

    /** Fails if the program has several entry points, so that {@link #start} would have to guess. */
    public void requireOneStart(Path folder, List<String> sources, @Nullable String entry)
            throws BuildFailure, IOException {}

    /** The name that the file with this text must have, if the compiler cares. */
    public Optional<String> requiredName(String text) {
        return Optional.empty();
    }

    /** The entry point among the files that a package has included in the built {@code folder}, if they hold one. */
    public Optional<String> driver(Path folder, List<String> included) throws IOException {
        return Optional.empty();
    }
}
