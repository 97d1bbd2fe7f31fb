package dev.umpire.run.language;

import dev.umpire.run.Jdk;
import dev.umpire.text.Spelling;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The values of the names in braces that a description may use. Other text in braces is left as it is. */
public final class Placeholders {
    private static final Pattern NAME = Pattern.compile("(?<!\\$)\\{([a-z_]+)}");

    private static final List<String> KNOWN = List.of(
            "folder",
            "sources",
            "main",
            "main_stem",
            "memory_mib",
            "memory_kib",
            "cache",
            "java_home",
            "class",
            "start",
            "code_model",
            "include",
            "malloc");

    private final Map<String, List<String>> values = new HashMap<>();

    Placeholders() {
        set("java_home", Jdk.HOME.toString());
    }

    /** Refuses a name in braces that is nearly a placeholder's, except in a script of several lines. */
    static void requireNoSlipIn(String word) {
        for (MatchResult name : NAME.matcher(word).results().toList()) {
            Optional<String> question = Spelling.question(name.group(1), KNOWN);
            if (!KNOWN.contains(name.group(1)) && question.isPresent() && !word.contains("\n")) {
                throw new IllegalArgumentException(name.group() + " is no placeholder. " + question.get());
            }
        }
    }

    public Placeholders set(String name, String value) {
        return set(name, List.of(value));
    }

    /** With no words, a word that holds the placeholder is left out. */
    public Placeholders set(String name, List<String> words) {
        values.put(name, words);
        return this;
    }

    /** Returns what the word becomes: nothing, one word, or all the words of a placeholder that stands alone. */
    List<String> fill(String word) {
        Matcher names = NAME.matcher(word);
        if (names.matches()) {
            return values.getOrDefault(names.group(1), List.of(word));
        }
        if (names.reset().results().anyMatch(name -> valueOf(name).isEmpty())) {
            return List.of();
        }
        return List.of(names.replaceAll(name -> Matcher.quoteReplacement(String.join(" ", valueOf(name)))));
    }

    private List<String> valueOf(MatchResult name) {
        return values.getOrDefault(name.group(1), List.of(name.group()));
    }
}
