package dev.umpire.run.language;

import dev.umpire.run.Jdk;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The values of the names in braces that a description may use. Other text in braces is left as it is. */
public final class Placeholders {
    private static final Pattern NAME = Pattern.compile("(?<!\\$)\\{([a-z_]+)}");

    private final Map<String, List<String>> values = new HashMap<>();

    Placeholders() {
        set("java_home", Jdk.HOME.toString());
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
