package dev.umpire.problemformat.yaml;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** The {@code constants} of {@code problem.yaml}, by {@code name} and by {@code name.variant}. */
public record Constants(Map<String, String> values) {
    public static final Constants NONE = new Constants(Map.of());

    private static final Pattern IN_BRACES = Pattern.compile("\\{\\{([\\w.]+)}}");
    private static final Pattern IN_TEX = Pattern.compile("\\\\constant\\{([\\w.]+)}");
    private static final int LONGEST_VALUE = 200;

    static Constants read(Yaml yaml) {
        Map<String, String> values = new HashMap<>();
        for (String name : yaml.keys()) {
            Yaml constant = yaml.get(name);
            values.put(name, valueOf(constant.isMap() ? constant.get("value") : constant));
            values.put(name + ".value", values.get(name));
            constant.keys().forEach(variant -> values.put(name + "." + variant, valueOf(constant.get(variant))));
        }
        return new Constants(Map.copyOf(values));
    }

    private static String valueOf(Yaml constant) {
        if (constant.text().length() > LONGEST_VALUE) {
            constant.report("may have at most " + LONGEST_VALUE + " characters.");
        }
        return StringUtils.left(constant.text(), LONGEST_VALUE);
    }

    /** Replaces each {@code {{name}}} that is defined. */
    public String substitute(String text) {
        return replace(IN_BRACES, text);
    }

    public String substituteInTex(String tex) {
        return replace(IN_TEX, tex);
    }

    private String replace(Pattern reference, String text) {
        return values.isEmpty()
                ? text
                : reference
                        .matcher(text)
                        .replaceAll(
                                found -> Matcher.quoteReplacement(values.getOrDefault(found.group(1), found.group())));
    }
}
