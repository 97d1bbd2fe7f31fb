package dev.umpire.problemformat.solution;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;

/** A pattern of {@code submissions.yaml}, with {@code *} and braces. It also matches all that is under a match. */
public record Glob(String text) {
    public static final Glob EVERYTHING = new Glob("*");

    private static final Pattern CHOICE = Pattern.compile("\\{([^{}]*)}");
    private static final int MOST_CHOICES = 1000;

    public boolean matches(String path) {
        String[] names = path.split("/", -1);
        return expand(text)
                .map(pattern -> pattern.split("/", -1))
                .anyMatch(patterns -> patterns.length <= names.length
                        && IntStream.range(0, patterns.length)
                                .allMatch(i -> FilenameUtils.wildcardMatch(names[i], patterns[i])));
    }

    /** Whether the pattern matches the path itself, rather than a folder above it. */
    public boolean names(String path) {
        int depth = StringUtils.countMatches(path, '/');
        return expand(text).anyMatch(one -> StringUtils.countMatches(one, '/') == depth && new Glob(one).matches(path));
    }

    private static Stream<String> expand(String pattern) {
        Deque<String> open = new ArrayDeque<>(List.of(pattern));
        List<String> done = new ArrayList<>();
        for (int steps = 0; !open.isEmpty() && steps < MOST_CHOICES; steps++) {
            String next = open.pop();
            Matcher choice = CHOICE.matcher(next);
            if (choice.find()) {
                for (String option : choice.group(1).split(",", -1)) {
                    open.push(next.substring(0, choice.start()) + option + next.substring(choice.end()));
                }
            } else {
                done.add(next);
            }
        }
        return done.stream();
    }
}
