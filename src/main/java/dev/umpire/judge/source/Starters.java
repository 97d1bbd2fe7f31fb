package dev.umpire.judge.source;

import dev.umpire.run.language.Language;
import dev.umpire.run.language.Languages;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Picks the attachment from which a student's program starts out. */
public final class Starters {
    private Starters() {}

    /** A template in one of the language's folders goes before a default one. The names are from {@code attachments/}. */
    public static Optional<String> of(Language language, List<String> attachments) {
        return Stream.concat(
                        Languages.foldersOf(language).stream().map(code -> "templates/" + code + "/"),
                        Stream.of("starter/", "templates/default/"))
                .flatMap(folder -> in(folder, language, attachments))
                .findFirst();
    }

    /** Lists the folder's sources in that language, and then any templates that are in no language. */
    private static Stream<String> in(String folder, Language language, List<String> attachments) {
        List<String> names = attachments.stream()
                .filter(name -> name.startsWith(folder))
                .sorted()
                .toList();
        return Stream.concat(
                names.stream().filter(language::takes),
                names.stream()
                        .filter(name -> folder.startsWith("templates/")
                                && Languages.ofFile(name).isEmpty()));
    }
}
