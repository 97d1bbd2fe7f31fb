package dev.umpire.web.solving;

import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The editor's choice of language. It is empty when no worker runs one that the problem and the contest allow. */
public record LanguageMenu(List<Starter> starters) {
    /**
     * States every language's limit, as in "1 s of CPU time (3 s in Python 3, Ruby)". The editor's script puts that of
     * the chosen language in its place. Empty when the limit is not known.
     */
    public String timeLimits() {
        Map<String, List<String>> names = starters.stream()
                .filter(starter -> !starter.limit().isEmpty())
                .collect(Collectors.groupingBy(
                        Starter::limit,
                        LinkedHashMap::new,
                        Collectors.mapping(starter -> starter.offer().name(), Collectors.toList())));
        if (names.isEmpty()) {
            return "";
        }
        String usual = Collections.max(
                        names.entrySet(),
                        Comparator.comparingInt(group -> group.getValue().size()))
                .getKey();
        String others = names.entrySet().stream()
                .filter(group -> !group.getKey().equals(usual))
                .map(group -> group.getKey() + " in " + String.join(", ", group.getValue()))
                .collect(Collectors.joining("; "));
        return usual + " of CPU time" + (others.isEmpty() ? "" : " (" + others + ")");
    }
}
