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
import java.util.List;
import java.util.Optional;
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

    /** Without a code, it is the first language that takes one of the files. */
    Language findLanguage() throws BuildFailure, IOException {
        List<Path> all = Folders.files(path);
        for (Language known : Languages.all()) {
            Optional<Path> first =
                    all.stream().filter(file -> known.takes(file.toString())).findFirst();
            if (language == null ? first.isPresent() : known.code().equals(language)) {
                if (language == null && known.family() == Family.PYTHON && asksForPython2(first.orElseThrow())) {
                    throw BuildFailure.unsupported("It is in Python 2, which Umpire does not run.");
                }
                return known;
            }
        }
        throw BuildFailure.unsupported("It is in no language that Umpire runs. Those are "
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
        return Stream.ofNullable(includes)
                .flatMap(folder -> Stream.of(folder.resolve(language.code()), folder.resolve("default")))
                .filter(Files::isDirectory)
                .findFirst();
    }
}
