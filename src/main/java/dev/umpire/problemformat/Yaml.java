package dev.umpire.problemformat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import com.fasterxml.jackson.dataformat.yaml.YAMLParser;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A value in a YAML file. A getter that meets the wrong kind of value reports it by its key and gives a stand-in. */
final class Yaml {
    private static final ObjectMapper MAPPER = new ObjectMapper(YAMLFactory.builder()
                    .streamReadConstraints(
                            StreamReadConstraints.builder().maxNestingDepth(64).build())
                    .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                    .enable(YAMLParser.Feature.PARSE_BOOLEAN_LIKE_WORDS_AS_STRINGS)
                    .build())
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS);

    private final JsonNode node;
    private final String key;
    private final Consumer<String> findings;

    private Yaml(JsonNode node, String key, Consumer<String> findings) {
        this.node = node;
        this.key = key;
        this.findings = findings;
    }

    static Yaml parse(String text, Consumer<String> findings) {
        try {
            JsonNode root = MAPPER.readTree(text);
            if (root.isObject() || root.isMissingNode() || root.isNull()) {
                return new Yaml(root, "", findings);
            }
            findings.accept("This file must hold lines of the form 'key: value'.");
        } catch (JsonProcessingException e) {
            findings.accept("This is not valid YAML: " + e.getOriginalMessage().strip());
        }
        return unreadable();
    }

    /** Stands for a file whose fault has been reported: its keys are not also reported missing. */
    static Yaml unreadable() {
        return new Yaml(MissingNode.getInstance(), "", unused -> {});
    }

    Yaml get(String name) {
        return new Yaml(node.path(name), key.isEmpty() ? name : key + "." + name, findings);
    }

    boolean isPresent() {
        return !node.isMissingNode() && !node.isNull();
    }

    void report(String complaint) {
        findings.accept("'" + key + "' " + complaint);
    }

    List<String> keys() {
        return node.propertyStream().map(Map.Entry::getKey).toList();
    }

    void allowOnly(List<String> known) {
        keys().stream()
                .filter(name -> !known.contains(name))
                .forEach(name -> get(name).report("is not a known key. Use one of: " + String.join(", ", known) + "."));
    }

    /** The items of a list; none for anything else. */
    List<Yaml> items() {
        return IntStream.range(0, node.isArray() ? node.size() : 0)
                .mapToObj(i -> new Yaml(node.get(i), key + "[" + (i + 1) + "]", findings))
                .toList();
    }

    String text() {
        if (isPresent()
                && node.isValueNode()
                && !node.asText().isBlank()
                && node.asText().indexOf('\0') < 0) {
            return node.asText().strip();
        }
        report(isPresent() ? "must be text." : "is missing.");
        return "";
    }

    /** A list of words, or one string of them. */
    List<String> words(List<String> fallback) {
        if (!isPresent()) {
            return fallback;
        }
        if (node.isArray()) {
            return items().stream().map(Yaml::text).toList();
        }
        String line = node.isTextual() ? node.asText() : text();
        return Pattern.compile("\\s+")
                .splitAsStream(line)
                .filter(word -> !word.isEmpty())
                .toList();
    }

    int wholeNumber(int fallback, int least, int most) {
        if (!isPresent()) {
            return fallback;
        }
        if (node.isInt() && node.intValue() >= least && node.intValue() <= most) {
            return node.intValue();
        }
        report("must be a whole number from " + least + " to " + most + ".");
        return fallback;
    }

    Optional<BigDecimal> number() {
        return node.isBigDecimal() || node.isIntegralNumber() ? Optional.of(node.decimalValue()) : Optional.empty();
    }
}
