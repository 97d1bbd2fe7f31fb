package dev.umpire.run.language;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** A command of a description, whose words may hold {@link Placeholders}. */
record Command(List<String> words) {
    /** Text is split at white space before anything is filled in, so a file's name is always one word. */
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static Command of(JsonNode written) {
        List<String> words = new ArrayList<>();
        if (written.isTextual()) {
            words.addAll(List.of(StringUtils.split(written.asText())));
        }
        for (JsonNode word : written) {
            if (!written.isArray() || !word.isValueNode()) {
                throw new IllegalArgumentException("text that starts with { needs quotes");
            }
            words.add(word.asText());
        }
        if (words.isEmpty()) {
            throw new IllegalArgumentException("a command must have a word");
        }
        words.forEach(Placeholders::requireNoSlipIn);
        return new Command(List.copyOf(words));
    }

    List<String> filledWith(Placeholders values) {
        return words.stream().flatMap(word -> values.fill(word).stream()).toList();
    }

    boolean uses(String placeholderStart) {
        return words.stream().anyMatch(word -> word.contains("{" + placeholderStart));
    }
}
