package dev.umpire.run.language;

import dev.umpire.run.fault.CheckedBuild;
import dev.umpire.run.fault.CrashSigns;
import dev.umpire.run.language.family.Family;
import java.io.File;
import java.io.FilenameFilter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.filefilter.WildcardFileFilter;

/** A language as its file describes it. {@link Commands} builds and starts its programs. */
public final class Language {
    /** A program that reads a number and prints the next one. */
    public record SelfTest(String file, String program) {}

    /**
     * What running a program in the language typically takes.
     *
     * @param slowness how many times as long as C it needs for plain loops
     */
    public record Cost(Duration startUp, long leastMemoryBytes, double slowness) {}

    private final String code;
    private final Description description;
    private final String digest;

    Language(String code, Description description, String digest) {
        this.code = code;
        this.description = description;
        this.digest = digest;
    }

    /** The language's name in the package format, such as {@code python3}. */
    public String code() {
        return code;
    }

    public String name() {
        return description.name();
    }

    /** The endings of its source files, with the dot. */
    public List<String> endings() {
        return description.endings();
    }

    /** Whether the file is one of its sources, by its ending. */
    public boolean takes(String fileName) {
        return endings().stream().anyMatch(fileName::endsWith);
    }

    /** Whether the file is one of its sources or headers. */
    public boolean isText(String fileName) {
        return takes(fileName) || description.headers().stream().anyMatch(fileName::endsWith);
    }

    /** Whether students may use it. A package's own programs may use any language. */
    public boolean isOffered() {
        return description.offered();
    }

    /** What a problem's time limit is multiplied by, unless a contest has a factor of its own. */
    public double timeFactor() {
        return description.timeFactor();
    }

    /** The MIME type by which CodeMirror knows it. */
    public String editorMode() {
        return description.editor();
    }

    public List<String> debianPackages() {
        return description.install();
    }

    /** Empty if the description names no packages. */
    public Optional<String> installCommand() {
        return Optional.of(debianPackages())
                .filter(packages -> !packages.isEmpty())
                .map(packages -> "sudo apt-get install " + String.join(" ", packages));
    }

    public Cost cost() {
        return new Cost(
                Duration.ofMillis(description.speed().startMs()),
                (long) description.memory().leastMib() << 20,
                description.speed().slowness());
    }

    public Family family() {
        return description.family();
    }

    public SelfTest selfTest() {
        return description.selfTest();
    }

    /** How its programs tell why they died. */
    public CrashSigns crashSigns() {
        return description.crashes();
    }

    /** How to build a program that reports the faults which the language lets pass, if it has any. */
    public Optional<CheckedBuild> checkedBuild() {
        return family().support().checkedBuild();
    }

    /** The name that the file with this text must have, if the compiler cares. */
    public Optional<String> requiredName(String text) {
        return family().support().requiredName(text).filter(this::takes);
    }

    /** Changes whenever the description does. */
    public String digest() {
        return digest;
    }

    /** A regular expression for what its runtime says when it is refused memory. */
    public String outOfMemory() {
        return description.memory().exhausted().pattern();
    }

    /** The folders of its programs that are not on the system's path. */
    public List<String> path() {
        return new Command(description.path()).filledWith(new Placeholders());
    }

    /** What its programs must see outside /usr, as far as that exists now. A folder on its path is mounted too. */
    public List<Path> mounts() {
        List<Path> found = new ArrayList<>();
        for (String written : new Command(description.mounts()).filledWith(new Placeholders())) {
            File place = new File(written);
            FilenameFilter named =
                    WildcardFileFilter.builder().setWildcards(place.getName()).get();
            File[] matches = written.contains("*") ? place.getParentFile().listFiles(named) : new File[] {place};
            Stream.ofNullable(matches)
                    .flatMap(Stream::of)
                    .map(File::toPath)
                    .sorted()
                    .forEach(found::add);
        }
        path().stream()
                .map(Path::of)
                .filter(folder -> found.stream().noneMatch(folder::startsWith))
                .toList()
                .forEach(found::add);
        return found.stream().filter(Files::exists).map(Path::normalize).toList();
    }

    Description description() {
        return description;
    }

    @Override
    public String toString() {
        return code;
    }
}
