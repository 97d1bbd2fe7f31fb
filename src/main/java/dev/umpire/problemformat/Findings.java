package dev.umpire.problemformat;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;

/** Collects findings, each once, from any thread. */
public final class Findings {
    private static final int LONGEST_MESSAGE = 2500;

    /** The most findings of each level. A package with more repeats one mistake many times. */
    private static final int MOST = 300;

    private final Set<Finding> found = new LinkedHashSet<>();
    private final Map<Finding.Level, Integer> counts = new EnumMap<>(Finding.Level.class);

    public void error(String path, String message) {
        add(new Finding(Finding.Level.ERROR, path, message));
    }

    public void warning(String path, String message) {
        add(new Finding(Finding.Level.WARNING, path, message));
    }

    public void info(String path, String message) {
        add(new Finding(Finding.Level.INFO, path, message));
    }

    public synchronized void add(Finding finding) {
        Finding.Level level = finding.level();
        int count = counts.getOrDefault(level, 0);
        if (count >= MOST) {
            found.add(new Finding(level, ".", "There are more than " + MOST + " of these. The rest are left out."));
        } else if (found.add(new Finding(level, printable(finding.path()), printable(finding.message())))) {
            counts.put(level, count + 1);
        }
    }

    /** Findings quote names and programs' output, and neither a terminal nor PostgreSQL takes every character. */
    static String printable(String text) {
        return StringUtils.abbreviate(text, LONGEST_MESSAGE).replaceAll("[\\p{Cc}\\p{Cs}&&[^\\n\\t]]", "?");
    }

    /** Errors first, and otherwise in the order found. */
    public synchronized List<Finding> all() {
        return found.stream().sorted(Comparator.comparing(Finding::level)).toList();
    }

    public synchronized List<Finding> errors() {
        return found.stream()
                .filter(finding -> finding.level() == Finding.Level.ERROR)
                .toList();
    }
}
