package dev.umpire.problemformat.yaml;

import dev.umpire.problemformat.Difficulty;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * What a problem is filed under in the list of problems.
 *
 * @param tags in lower case, each once
 * @param difficulty null when the package gives none
 */
public record Classification(List<String> tags, @Nullable Difficulty difficulty) {
    public static final Classification NONE = new Classification(List.of(), null);

    private static final int MOST_TAGS = 20;
    private static final int LONGEST_TAG = 40;

    /** Other judges set no limits on {@code keywords}, so those that do not fit are left out without an error. */
    public static Classification read(Yaml tags, Yaml keywords, Yaml difficulty) {
        List<String> own = tagsIn(tags);
        if (tags.isMap() || tags.items().stream().anyMatch(item -> item.scalar().isEmpty())) {
            tags.report("must be a list of words, such as [graphs, shortest paths].");
        } else if (own.size() > MOST_TAGS || !own.stream().allMatch(Classification::fits)) {
            tags.report("may hold up to " + MOST_TAGS + " tags of up to " + LONGEST_TAG + " characters each.");
        }
        // The legacy format has one line of keywords, with spaces between them.
        List<String> others = keywords.scalar()
                .filter(line -> !line.contains(","))
                .map(line -> tagsIn(line.replace(' ', ',')))
                .orElseGet(() -> tagsIn(keywords));
        String level = difficulty.oneOf(Difficulty.LABELS);
        return new Classification(
                Stream.concat(own.stream(), others.stream())
                        .filter(Classification::fits)
                        .distinct()
                        .limit(MOST_TAGS)
                        .toList(),
                level == null ? null : Difficulty.valueOf(level.toUpperCase(Locale.ROOT)));
    }

    /** The tags in a text that has commas between them, spelt as they are stored. */
    public static List<String> tagsIn(String text) {
        return Stream.of(StringUtils.split(text, ','))
                .map(tag -> StringUtils.normalizeSpace(tag.replaceAll("[\\p{Cc}\\p{Cs}]", " "))
                        .toLowerCase(Locale.ROOT))
                .filter(tag -> !tag.isEmpty())
                .distinct()
                .toList();
    }

    private static List<String> tagsIn(Yaml listOrLine) {
        return tagsIn(Stream.concat(Stream.of(listOrLine), listOrLine.items().stream())
                .flatMap(value -> value.scalar().stream())
                .collect(Collectors.joining(",")));
    }

    private static boolean fits(String tag) {
        return tag.length() <= LONGEST_TAG;
    }
}
