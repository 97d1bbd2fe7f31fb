package dev.umpire.course;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The sections that a member's {@code section} text names. */
public final class Sections {
    public static final int LONGEST = 200;

    private static final Pattern JOINTS = Pattern.compile(",? and |[,;] ?");

    private Sections() {}

    /**
     * Lists each section once. Canvas and Moodle join several into a phrase, such as "Lab 1 and Lecture". One section
     * may have such a name too, so the whole text counts as well.
     */
    public static List<String> in(String text) {
        Set<String> seen = new HashSet<>(Set.of(""));
        return Stream.concat(Stream.of(text), JOINTS.splitAsStream(text))
                .map(String::strip)
                .filter(section -> seen.add(key(section)))
                .toList();
    }

    /** Lists the {@link #key} of each section. */
    public static List<String> keysIn(String text) {
        return in(text).stream().map(Sections::key).toList();
    }

    /** Sections are the same if they differ only in case. */
    public static String key(String section) {
        return section.strip().toLowerCase(Locale.ROOT);
    }
}
