package dev.umpire.judge.files;

import dev.umpire.run.language.Language;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Tells a program's language from its files. */
final class LanguageChoice {
    private LanguageChoice() {}

    /** Groups the sources under the first of the languages that takes each. */
    static Map<Language, List<SourceFile>> sourcesByLanguage(Litter litter, List<Language> languages) {
        Predicate<String> isSource = name -> languages.stream().anyMatch(language -> language.takes(name));
        Map<Language, List<SourceFile>> groups = new LinkedHashMap<>();
        for (SourceFile file : new Selection(litter, isSource, isSource).sources()) {
            Language first = takersOf(file, languages).get(0);
            groups.computeIfAbsent(first, unused -> new ArrayList<>()).add(file);
        }
        return groups;
    }

    /** Refuses unless one of the languages covers all the sources. */
    static Language theOnly(Map<Language, List<SourceFile>> groups) throws BadSource {
        List<Language> covering = groups.keySet().stream()
                .filter(language ->
                        groups.values().stream().flatMap(List::stream).allMatch(file -> language.isText(file.name())))
                .toList();
        if (covering.size() != 1) {
            throw new BadSource(
                    groups.entrySet().stream()
                            .map(group -> group.getKey().name() + " ("
                                    + group.getValue().get(0).path() + ")")
                            .collect(Collectors.joining(
                                    " and ", "There are sources in ", ". Choose the program's language.")),
                    true);
        }
        return covering.get(0);
    }

    static Optional<Language> theLargest(Map<Language, List<SourceFile>> groups) {
        return groups.entrySet().stream()
                .max(Comparator.comparingLong(group ->
                        group.getValue().stream().mapToLong(SourceFile::size).sum()))
                .map(Map.Entry::getKey);
    }

    /**
     * Chooses the first language that takes the source. One whose code adds a library's name to that language's is chosen
     * if the program imports the library, as with {@code python3numpy}.
     */
    static Language likeliest(SourceFile source, List<Language> languages, Mentions mentions) {
        List<Language> takers = takersOf(source, languages);
        Language first = takers.get(0);
        return takers.stream()
                .filter(other -> other.code().startsWith(first.code())
                        && mentions.imports(other.code().substring(first.code().length())))
                .findFirst()
                .orElse(first);
    }

    private static List<Language> takersOf(SourceFile source, List<Language> languages) {
        return languages.stream()
                .filter(language -> language.takes(source.name()))
                .toList();
    }
}
