package dev.umpire.run.language;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The languages that Umpire has descriptions of: its own, and those in {@code UMPIRE_LANGUAGES}. */
public final class Languages {
    private static final String SETTING = "UMPIRE_LANGUAGES";

    private static volatile @Nullable List<Language> all;

    private Languages() {}

    /** Reads them at the first call, which throws {@link BadDescription} if a file has a mistake. */
    public static List<Language> all() {
        List<Language> known = all;
        return known == null ? load() : known;
    }

    private static synchronized List<Language> load() {
        List<Language> known = all;
        if (known == null) {
            String folder = System.getProperty(SETTING, System.getenv(SETTING));
            known = read(StringUtils.isEmpty(folder) ? null : Path.of(folder).toAbsolutePath());
            all = known;
        }
        return known;
    }

    /** Reads the bundled languages, with the descriptions in {@code folder} laid over them. */
    public static List<Language> read(@Nullable Path folder) {
        return DescriptionReader.read(folder);
    }

    /** Those that students may use. */
    public static List<Language> offered() {
        return all().stream().filter(Language::isOffered).toList();
    }

    public static Optional<Language> ofCode(String code) {
        return all().stream().filter(language -> language.code().equals(code)).findFirst();
    }

    /**
     * The names of a package's folders that serve the language, best first: its own code, and then that of the language
     * which its ending stands for. So PyPy takes Python's driver and starter.
     */
    public static List<String> foldersOf(Language language) {
        String usual = ofFile(language.endings().get(0)).orElse(language).code();
        return Stream.of(language.code(), usual).distinct().toList();
    }

    /** Finds the first language that takes the file's ending. */
    public static Optional<Language> ofFile(String name) {
        return ofFile(name, all());
    }

    public static Optional<Language> ofFile(String name, List<Language> among) {
        return among.stream().filter(language -> language.takes(name)).findFirst();
    }
}
