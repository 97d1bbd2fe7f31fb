package dev.umpire.run.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.exc.InvalidFormatException;
import com.fasterxml.jackson.databind.exc.InvalidNullException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.umpire.text.Spelling;
import dev.umpire.text.TextDecoding;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;
import org.jspecify.annotations.Nullable;

/** Reads languages from their files. The keys of an admin's file replace those of the bundled one of the same name. */
final class DescriptionReader {
    private static final String BUNDLED = "/languages/";
    private static final Pattern FILE_NAME = Pattern.compile("([^.].*)\\.(?i:ya?ml)");
    private static final Pattern CODE = Pattern.compile("[a-z][a-z0-9_]{0,29}");

    private static final YAMLMapper YAML = YAMLMapper.builder()
            .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
            .enable(DeserializationFeature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .defaultSetterInfo(JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL))
            .withConfigOverride(
                    Description.Cache.class, cache -> cache.setSetterInfo(JsonSetter.Value.forValueNulls(Nulls.SET)))
            .build();

    private final ObjectNode defaults = keysIn(bundled("defaults.yaml"), "defaults.yaml");
    private final Map<String, ObjectNode> written = new LinkedHashMap<>();

    /** The admin's files, by code. */
    private final Map<String, Path> files = new HashMap<>();

    private DescriptionReader() {}

    /** Lists the bundled languages in the order of their index, and then the folder's by code. */
    static List<Language> read(@Nullable Path folder) {
        DescriptionReader reader = new DescriptionReader();
        for (String code : StringUtils.split(bundled("index.txt"))) {
            reader.written.put(code, keysIn(bundled(code + ".yaml"), code + ".yaml"));
        }
        if (folder != null) {
            reader.addAll(folder);
        }
        return reader.written.keySet().stream().map(reader::language).toList();
    }

    private static String bundled(String name) {
        try {
            return IOUtils.resourceToString(BUNDLED + name, UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void addAll(Path folder) {
        if (!Files.isDirectory(folder)) {
            throw new BadDescription("UMPIRE_LANGUAGES must name a folder, and " + folder + " is none.");
        }
        try (Stream<Path> entries = Files.list(folder)) {
            for (Path file : entries.sorted().toList()) {
                Matcher name = FILE_NAME.matcher(file.getFileName().toString());
                if (name.matches()) {
                    add(name.group(1), file);
                }
            }
        } catch (IOException e) {
            throw new BadDescription("The folder in UMPIRE_LANGUAGES cannot be read: " + e);
        }
    }

    private void add(String code, Path file) throws IOException {
        if (!CODE.matcher(code).matches()) {
            throw bad(file, "its name is the language's code, which has up to 30 small letters and digits");
        }
        if (files.put(code, file) != null) {
            throw bad(file, "another file has the code " + code);
        }
        written.computeIfAbsent(code, unused -> YAML.createObjectNode())
                .setAll(keysIn(TextDecoding.read(Files.readAllBytes(file)).content(), file));
    }

    private static ObjectNode keysIn(String text, Object file) {
        try {
            JsonNode keys = YAML.readTree(text);
            if (keys instanceof ObjectNode some) {
                return some;
            }
            if (keys.isMissingNode()) {
                return YAML.createObjectNode();
            }
            throw bad(file, "it must hold keys with values, such as time_factor: 2");
        } catch (JsonProcessingException e) {
            throw bad(file, "it is not YAML: " + StringUtils.normalizeSpace(e.getOriginalMessage()));
        }
    }

    private Language language(String code) {
        List<String> lineage = new ArrayList<>();
        ObjectNode keys = inherited(code, lineage);
        for (Map.Entry<String, JsonNode> fallback : defaults.properties()) {
            JsonNode own = keys.get(fallback.getKey());
            if (own == null && !fallback.getKey().equals("cache")) {
                keys.set(fallback.getKey(), fallback.getValue());
            } else if (own instanceof ObjectNode some && fallback.getValue() instanceof ObjectNode others) {
                keys.set(fallback.getKey(), others.deepCopy().setAll(some));
            }
        }
        try {
            return new Language(
                    code, YAML.treeToValue(keys, Description.class), DigestUtils.sha256Hex(keys.toString()));
        } catch (JsonProcessingException e) {
            throw bad(fileOf(lineage), mistake((JsonMappingException) e));
        }
    }

    /** Returns the language's keys over those of the one that it is like, and adds their codes to {@code lineage}. */
    private ObjectNode inherited(String code, List<String> lineage) {
        ObjectNode own = written.get(code);
        if (own == null || lineage.contains(code)) {
            String cause = own == null
                    ? "no language. "
                            + Strings.CS.removeEnd(Spelling.suggestion(code, List.copyOf(written.keySet())), ".")
                    : "like this one";
            throw bad(fileOf(lineage), "like names " + code + ", which is " + cause);
        }
        lineage.add(code);
        ObjectNode keys =
                own.hasNonNull("like") ? inherited(own.get("like").asText(), lineage) : YAML.createObjectNode();
        // Withdrawing C must not withdraw C++.
        keys.remove("offered");
        keys.setAll(own);
        keys.remove("like");
        return keys;
    }

    private Object fileOf(List<String> lineage) {
        return lineage.stream()
                .filter(files::containsKey)
                .<Object>map(files::get)
                .findFirst()
                .orElse(lineage.get(0) + ".yaml");
    }

    private static String mistake(JsonMappingException failure) {
        String key = failure.getPath().stream()
                .map(JsonMappingException.Reference::getFieldName)
                .filter(Objects::nonNull)
                .collect(Collectors.joining("."));
        if (failure instanceof UnrecognizedPropertyException unknown) {
            List<String> known = unknown.getKnownPropertyIds().stream()
                    .map(String::valueOf)
                    .sorted()
                    .toList();
            return "the key " + key + " is unknown. "
                    + Strings.CS.removeEnd(Spelling.suggestion(unknown.getPropertyName(), known), ".");
        }
        if (failure instanceof InvalidNullException) {
            return key + " has no value";
        }
        if (failure.getCause() instanceof IllegalArgumentException rule
                && !(failure instanceof MismatchedInputException)) {
            return (key.isEmpty() ? "" : "in " + key + ", ") + rule.getMessage();
        }
        if (failure instanceof InvalidFormatException wrong && wrong.getTargetType() == Pattern.class) {
            return key + " is no regular expression: "
                    + StringUtils.substringAfterLast(wrong.getOriginalMessage(), "problem: ");
        }
        return "the value of " + key + " is of the wrong kind";
    }

    private static BadDescription bad(Object file, String mistake) {
        return new BadDescription(
                "The language in " + file + " cannot be used: " + mistake + (mistake.endsWith("?") ? "" : "."));
    }
}
