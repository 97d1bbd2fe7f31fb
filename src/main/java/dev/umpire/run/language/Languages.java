package dev.umpire.run.language;

import java.util.List;
import java.util.Optional;

/** The languages that Umpire runs. */
public final class Languages {
    public static final List<Language> ALL = List.of(new Java(), new Python(), CFamily.CPP, CFamily.C);

    private Languages() {}

    public static Optional<Language> ofCode(String code) {
        return ALL.stream().filter(language -> language.code().equals(code)).findFirst();
    }

    /** Finds the language by the file's extension. */
    public static Optional<Language> ofFile(String name) {
        return ALL.stream()
                .filter(language -> language.extensions().stream().anyMatch(name::endsWith))
                .findFirst();
    }
}
