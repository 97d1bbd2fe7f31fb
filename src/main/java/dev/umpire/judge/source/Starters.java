package dev.umpire.judge.source;

import dev.umpire.run.language.Language;
import dev.umpire.run.language.Languages;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Picks the attachment from which a student's program starts out. */
public final class Starters {
    private Starters() {}

    /** A template in the language's own folder goes before a default one. Between them comes the folder of the language
     * that its ending stands for, so that PyPy has Python's. The names are from {@code attachments/}. */
    public static Optional<String> of(Language language, List<String> attachments) {
        Language usual =
                Languages.ofFile("solution" + language.endings().get(0)).orElse(language);
        return Stream.of(
                        "templates/" + language.code() + "/",
                        "templates/" + usual.code() + "/",
                        "starter/",
                        "templates/default/")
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
