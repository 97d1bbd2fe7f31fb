package dev.umpire.judge.files;

import dev.umpire.run.language.EntryPoint;
import dev.umpire.run.language.Language;
import dev.umpire.run.language.Languages;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.apache.commons.io.FilenameUtils;

/** Tells a program's language from its files. */
final class LanguageChoice {
    private LanguageChoice() {}

    /** Groups the sources under the first of the languages that takes each. */
    static Map<Language, List<SourceFile>> sourcesByLanguage(Litter litter, List<Language> languages) {
        Predicate<String> isSource = name -> Languages.ofFile(name, languages).isPresent();
        Map<Language, List<SourceFile>> groups = new LinkedHashMap<>();
        for (SourceFile file : new Selection(litter, isSource, isSource).sources()) {
            Language first = Languages.ofFile(file.name(), languages).orElseThrow();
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

    /** The language that has a file called main at the top goes first, and then the one with the most code. */
    static Optional<Language> theLikeliest(Map<Language, List<SourceFile>> groups) {
        int top = groups.values().stream()
                .flatMap(List::stream)
                .mapToInt(file -> EntryPoint.depthOf(file.path()))
                .min()
                .orElse(0);
        Comparator<List<SourceFile>> order = Comparator.comparing((List<SourceFile> files) -> files.stream()
                        .anyMatch(file -> EntryPoint.depthOf(file.path()) == top
                                && FilenameUtils.getBaseName(file.name()).equalsIgnoreCase("main")))
                .thenComparingLong(
                        files -> files.stream().mapToLong(SourceFile::size).sum());
        return groups.entrySet().stream().max(Map.Entry.comparingByValue(order)).map(Map.Entry::getKey);
    }
}
