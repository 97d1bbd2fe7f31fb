package dev.umpire.problemformat.yaml;

import dev.umpire.description.structure.Line;
import dev.umpire.problemformat.Finding;
import dev.umpire.problemformat.Findings;
import dev.umpire.problemformat.Numbers;
import dev.umpire.text.Spelling;
import java.io.StringReader;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;

/**
 * A value in a YAML file. A getter that meets the wrong kind of value reports it by its key and gives a stand-in.
 * Scalars stay as they were written, so that an argument such as {@code 1e9} or {@code no} reaches its program whole.
 */
public final class Yaml {
    private static final int DEEPEST = 64;
    private static final int PLAIN_DEPTH = 4;

    private final @Nullable Node node;
    private final String key;
    private final String path;
    private final String source;
    private final Findings findings;

    private Yaml(@Nullable Node node, String key, String path, String source, Findings findings) {
        this.source = source;
        this.node = node;
        this.key = key;
        this.path = path;
        this.findings = findings;
    }

    public static Yaml parse(String text, String path, Findings findings) {
        LoaderOptions options = new LoaderOptions();
        options.setNestingDepthLimit(DEEPEST);
        options.setMergeOnCompose(true);
        try {
            Node root = new org.yaml.snakeyaml.Yaml(options).compose(new StringReader(text));
            Yaml yaml = new Yaml(root, "", path, text, findings);
            if (root instanceof MappingNode || !yaml.isPresent()) {
                return yaml;
            }
            findings.error(path, "This file must hold lines of the form 'key: value'.");
        } catch (YAMLException e) {
            String cause = String.valueOf(e.getMessage()).replace("in 'reader', ", "at ");
            findings.error(path, "This is not valid YAML: " + cause.strip());
        } catch (NumberFormatException e) {
            // SnakeYAML lets this out for an escape that is cut short or too large.
            findings.error(path, "This is not valid YAML: an escape in double quotes names no character.");
        }
        return absent();
    }

    /** Stands in for a file that is missing or already reported as broken. Its missing keys are not reported. */
    public static Yaml absent() {
        return new Yaml(null, "", "", "", new Findings());
    }

    public Yaml get(String name) {
        Node value = pairs().filter(pair -> nameOf(pair).equals(name))
                .map(NodeTuple::getValueNode)
                .reduce((first, last) -> last)
                .orElse(null);
        return child(value, name);
    }

    private Yaml child(@Nullable Node value, String name) {
        return new Yaml(value, key.isEmpty() ? name : key + "." + name, path, source, findings);
    }

    /** The value under the first of these names that is present. */
    public Yaml either(String name, String otherName) {
        return get(name).or(get(otherName));
    }

    public Yaml or(Yaml fallback) {
        return isPresent() ? this : fallback;
    }

    private Stream<NodeTuple> pairs() {
        return node instanceof MappingNode map ? map.getValue().stream() : Stream.empty();
    }

    private static String nameOf(NodeTuple pair) {
        return pair.getKeyNode() instanceof ScalarNode name ? name.getValue() : "?";
    }

    public boolean isPresent() {
        return node != null && !node.getTag().equals(Tag.NULL);
    }

    public boolean isMap() {
        return node instanceof MappingNode;
    }

    public void report(String complaint) {
        report(Finding.Level.ERROR, complaint);
    }

    public void report(Finding.Level level, String complaint) {
        findings.add(new Finding(level, path, "'" + key + "' " + complaint));
    }

    public List<String> keys() {
        return pairs().map(Yaml::nameOf).distinct().toList();
    }

    /** Reports each key that is not known, and each that is given twice. */
    public void allowOnly(List<String> known, Finding.Level level) {
        if (isPresent() && !isMap()) {
            report(level, "must hold keys, such as " + known.get(0) + ".");
        }
        Set<String> seen = new HashSet<>();
        pairs().map(Yaml::nameOf).forEach(name -> {
            Yaml value = child(null, name);
            if (!known.contains(name)) {
                value.report(
                        level,
                        "is not a known key" + (level == Finding.Level.ERROR ? ". " : ", and is ignored. ")
                                + Spelling.suggestion(name, known));
            } else if (!seen.add(name)) {
                value.report(level, "is given twice. Keep one.");
            }
        });
    }

    /** The items of a list; none for anything else. */
    public List<Yaml> items() {
        List<Node> items = node instanceof SequenceNode list ? list.getValue() : List.of();
        return IntStream.range(0, items.size())
                .mapToObj(i -> new Yaml(items.get(i), key + "[" + (i + 1) + "]", path, source, findings))
                .toList();
    }

    /** The value as maps, lists and scalars, for writing it into another file. An alias may make it endless, so its depth is bounded. */
    public Object plain() {
        return plain(PLAIN_DEPTH);
    }

    private Object plain(int depth) {
        if (node instanceof ScalarNode scalar) {
            String text = scalar.getValue();
            if (scalar.getTag().equals(Tag.BOOL)) {
                return text.matches("(?i)true|yes|on");
            }
            boolean isNumber =
                    scalar.getTag().equals(Tag.INT) || scalar.getTag().equals(Tag.FLOAT);
            return number().filter(number -> isNumber && number.toString().equals(text))
                    .<Object>map(number -> number.scale() == 0 ? number.toBigInteger() : number)
                    .orElse(text);
        } else if (isMap() && depth > 0) {
            Map<String, Object> values = new LinkedHashMap<>();
            keys().forEach(name -> values.put(name, get(name).plain(depth - 1)));
            return values;
        }
        return items().stream()
                .filter(item -> depth > 0)
                .map(item -> item.plain(depth - 1))
                .toList();
    }

    /** Returns the value if it is a scalar that is not blank. */
    public Optional<String> scalar() {
        return isPresent() && node instanceof ScalarNode scalar
                ? Optional.of(scalar.getValue().strip()).filter(text -> !text.isEmpty() && text.indexOf('\0') < 0)
                : Optional.empty();
    }

    public String text() {
        if (scalar().isEmpty()) {
            report(isPresent() ? "must be text." : "is missing.");
        }
        return scalar().orElse("");
    }

    /** Whether it is text on several lines of the file that YAML joins into one. */
    public boolean isFolded() {
        return node instanceof ScalarNode scalar
                && scalar.getScalarStyle() != DumperOptions.ScalarStyle.LITERAL
                && scalar.getEndMark().getLine() > scalar.getStartMark().getLine()
                && (scalar.getScalarStyle() == DumperOptions.ScalarStyle.FOLDED
                        || !scalar.getValue().contains("\n")
                        || scalar.isPlain());
    }

    /** The lines of a text, or of each text in a list, with their places in the file. */
    public List<Line> lines() {
        if (node instanceof SequenceNode) {
            return items().stream().flatMap(item -> item.lines().stream()).toList();
        }
        if (!isPresent() || !(node instanceof ScalarNode scalar)) {
            if (isPresent()) {
                report("must be text. Put it in quotes.");
            }
            return List.of();
        }
        List<String> file = source.lines()
                .skip(scalar.getStartMark().getLine())
                .limit(scalar.getValue().lines().count() + 1)
                .toList();
        boolean isBlock = scalar.getScalarStyle() == DumperOptions.ScalarStyle.LITERAL;
        int first = scalar.getStartMark().getColumn();
        List<Line> lines = new ArrayList<>();
        for (String text : scalar.getValue().lines().toList()) {
            int below = isBlock ? lines.size() + 1 : 0;
            int found = below < file.size() ? file.get(below).indexOf(text, isBlock ? 0 : first) : -1;
            // Escapes and folded lines leave no exact place, and then the value's start stands in.
            lines.add(
                    new Line(path, scalar.getStartMark().getLine() + below + 1, (found < 0 ? first : found) + 1, text));
        }
        return lines;
    }

    /** A list of words, or one string of them. */
    public List<String> words(List<String> fallback) {
        if (!isPresent()) {
            return fallback;
        }
        if (node instanceof SequenceNode) {
            return items().stream().map(Yaml::text).toList();
        }
        return List.of(StringUtils.split(isMap() ? text() : scalar().orElse("")));
    }

    /** One of {@code choices}, or null when it is absent or something else, which is reported. */
    public @Nullable String oneOf(List<String> choices) {
        String choice = scalar().filter(choices::contains).orElse(null);
        if (isPresent() && choice == null) {
            report("must be one of: " + String.join(", ", choices) + ".");
        }
        return choice;
    }

    public int wholeNumber(int fallback, int least, int most) {
        if (!isPresent()) {
            return fallback;
        }
        Optional<Integer> whole = number().filter(
                        value -> value.stripTrailingZeros().scale() <= 0)
                .filter(value -> value.doubleValue() >= least && value.doubleValue() <= most)
                .map(BigDecimal::intValue);
        if (whole.isEmpty()) {
            report("must be a whole number from " + least + " to " + most + ".");
        }
        return whole.orElse(fallback);
    }

    public double number(double fallback, double least, double most) {
        if (!isPresent()) {
            return fallback;
        }
        Optional<Double> found = number().map(BigDecimal::doubleValue).filter(value -> value >= least && value <= most);
        if (found.isEmpty()) {
            report("must be a number from " + Numbers.plain(least) + " to " + Numbers.plain(most) + ".");
        }
        return found.orElse(fallback);
    }

    Optional<BigDecimal> number() {
        return scalar().flatMap(Numbers::parse);
    }
}
