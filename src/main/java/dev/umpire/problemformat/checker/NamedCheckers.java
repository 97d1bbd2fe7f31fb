package dev.umpire.problemformat.checker;

import dev.umpire.problemformat.Numbers;
import dev.umpire.problemformat.yaml.Yaml;
import dev.umpire.text.Spelling;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The checkers that need no program, and the flags of the default validator that they stand for. */
public final class NamedCheckers {
    private static final Map<String, List<String>> FLAGS = new LinkedHashMap<>();
    private static final Pattern TOLERANCE = Pattern.compile("(?:(absolute|relative) )?tolerance(?: (.*))?");

    static {
        FLAGS.put("lines in any order", List.of("lines_in_any_order"));
        FLAGS.put("tokens in any order", List.of("tokens_in_any_order"));
        FLAGS.put("tokens in any order within lines", List.of("tokens_in_any_order_within_lines"));
        FLAGS.put("case sensitive", List.of("case_sensitive"));
        FLAGS.put("exact", List.of("case_sensitive", "space_change_sensitive"));
    }

    private NamedCheckers() {}

    /** The names that take no number. */
    public static List<String> names() {
        return List.copyOf(FLAGS.keySet());
    }

    /** The flags for those of these names, between commas, that are among {@link #names}. */
    public static List<String> flagsOf(String names) {
        return Stream.of(StringUtils.split(names, ','))
                .flatMap(name -> FLAGS.getOrDefault(name.strip(), List.of()).stream())
                .toList();
    }

    /** Reports each of the names that is unknown, as a mistake in {@code value}. */
    static List<String> flagsOf(List<String> names, Yaml value) {
        List<String> flags = new ArrayList<>();
        for (String written : names) {
            String name = written.toLowerCase(Locale.ROOT).replaceAll("(?<=[a-z]{2})[_-](?=[a-z])", " ");
            Matcher tolerance = TOLERANCE.matcher(name);
            if (tolerance.matches()) {
                flags.addAll(toleranceFlags(tolerance, value));
            } else if (FLAGS.containsKey(name)) {
                flags.addAll(FLAGS.get(name));
            } else {
                List<String> known = new ArrayList<>(FLAGS.keySet());
                known.addAll(List.of("tolerance 1e-6", "absolute tolerance 1e-6", "relative tolerance 1e-6"));
                value.report("has '" + written + "', which is neither a checker's name nor a program in the package. "
                        + Spelling.suggestion(name, known));
            }
        }
        return List.copyOf(flags);
    }

    private static List<String> toleranceFlags(Matcher tolerance, Yaml value) {
        String bound = tolerance.group(2);
        if (bound == null
                || Numbers.parse(bound).filter(number -> number.signum() >= 0).isEmpty()) {
            value.report("needs a number of 0 or more after 'tolerance', such as 1e-6.");
            return List.of();
        }
        String kind = tolerance.group(1);
        return List.of(kind == null ? "float_tolerance" : "float_" + kind + "_tolerance", bound);
    }
}
