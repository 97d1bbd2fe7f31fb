package dev.umpire.run.build;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import dev.umpire.run.Folders;
import dev.umpire.run.language.Language;
import dev.umpire.run.language.Languages;
import dev.umpire.run.language.family.Family;
import dev.umpire.run.sandbox.Runner;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a program is built from.
 *
 * @param name how messages call it, and what tells it from the builder's other programs
 * @param path a file or a folder
 * @param language the code of its language; null to go by the endings of its files
 * @param entry the class or file at which it starts; null for the language's own rule
 * @param includes a folder with a subfolder per language, or {@code default}, whose files are laid over the program's
 * @param libraries further files that it is built with
 */
public record Source(
        String name,
        Path path,
        @Nullable String language,
        @Nullable String entry,
        @Nullable Path includes,
        List<Library> libraries) {
    private static final Pattern PYTHON_2_LINE = Pattern.compile("#!.*\\bpython2.*");
    private static final Set<String> COMMON = Set.of("c", "cpp", "java", "python3");

    public Source(String name, Path path) {
        this(name, path, null, null, null);
    }

    public Source(String name, Path path, @Nullable String language, @Nullable String entry, @Nullable Path includes) {
        this(name, path, language, entry, includes, List.of());
    }

    public Source with(List<Library> others) {
        return new Source(name, path, language, entry, includes, others);
    }

    /** Where no shell exists, as on Windows, the sources beside the scripts are built directly. */
    boolean hasScripts() {
        return Files.isExecutable(Runner.SHELL)
                && (Files.isRegularFile(path.resolve("build")) || Files.isRegularFile(path.resolve("run")));
    }

    /** Whether the language is C, C++, Java or Python, which the package format expects of every judge. */
    public static boolean isCommon(Language language) {
        return COMMON.contains(language.code());
    }

    /**
     * Finds the languages that a program's files are in, each with one of its files, in the order of all languages.
     * Beside a source in a common language, a file in another one is data, such as the script of a visualizer's page.
     */
    public static Map<Language, String> languagesOf(List<Path> files) {
        List<String> names = files.stream()
                .map(file -> String.valueOf(file.getFileName()))
                .filter(name -> Languages.ofFile(name).isPresent())
                .toList();
        Map<Language, String> found = new LinkedHashMap<>();
        for (Language known : Languages.all()) {
            Optional<String> own = names.stream()
                    .filter(name -> Languages.ofFile(name).equals(Optional.of(known)))
                    .findFirst();
            if (own.isPresent() && names.stream().allMatch(known::takes)) {
                return Map.of(known, own.get());
            }
            own.ifPresent(name -> found.put(known, name));
        }
        if (found.keySet().stream().anyMatch(Source::isCommon)) {
            found.keySet().removeIf(known -> !isCommon(known));
        }
        return found;
    }

    /** Without a code, it goes by the files. Of several common languages it takes the first. */
    Language findLanguage() throws BuildFailure, IOException {
        if (language != null) {
            return Languages.ofCode(language).orElseThrow(Source::inNoLanguage);
        }
        List<Path> all = Folders.files(path);
        Map<Language, String> found = languagesOf(all);
        Language first = found.keySet().stream().findFirst().orElseThrow(Source::inNoLanguage);
        if (found.size() > 1 && !isCommon(first)) {
            throw BuildFailure.unsupported("It has sources in several languages: " + String.join(", ", found.values())
                    + ". Keep one language, or add build and run scripts.");
        }
        if (first.family() == Family.PYTHON
                && asksForPython2(all.stream()
                        .filter(file -> first.takes(file.toString()))
                        .findFirst()
                        .orElseThrow())) {
            throw BuildFailure.unsupported("It is in Python 2, which Umpire does not run.");
        }
        return first;
    }

    private static BuildFailure inNoLanguage() {
        return BuildFailure.unsupported("It is in no language that Umpire runs. Those are "
                + Languages.all().stream().map(Language::name).collect(Collectors.joining(", "))
                + ", and folders with build and run scripts.");
    }

    /** Lists the sources at or under {@code path}, by their paths in the folder that they are copied to. */
    static List<String> namesIn(Path path, Language language) throws IOException {
        Path base = Files.isDirectory(path) ? path : requireNonNull(path.getParent());
        return Folders.files(path).stream()
                .map(file -> base.relativize(file).toString())
                .filter(language::takes)
                .toList();
    }

    private static boolean asksForPython2(Path file) throws IOException {
        try (InputStream text = Files.newInputStream(file)) {
            return PYTHON_2_LINE
                    .matcher(new String(text.readNBytes(100), ISO_8859_1))
                    .lookingAt();
        }
    }

    Optional<Path> includedFor(Language language) {
        return Optional.ofNullable(includes).flatMap(folder -> includedIn(folder, language));
    }

    /** Finds the subfolder of a package's {@code include/} that serves the language. */
    public static Optional<Path> includedIn(Path includes, Language language) {
        return Stream.concat(Languages.foldersOf(language).stream(), Stream.of("default"))
                .map(includes::resolve)
                .filter(Files::isDirectory)
                .findFirst();
    }
}
