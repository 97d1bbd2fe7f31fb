package dev.umpire.platform;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import org.apache.commons.io.function.Uncheck;

/** Records as the JSON text of a column. Old rows must stay readable, so only ever add to such a record. */
public final class StoredJson {
    private static final ObjectMapper JSON = new ObjectMapper()
            .registerModule(new JavaTimeModule())
            .disable(SerializationFeature.WRITE_DATES_AS_TIMESTAMPS)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

    private StoredJson() {}

    public static String write(Object value) {
        return Uncheck.get(() -> JSON.writeValueAsString(value));
    }

    public static <T> T read(String text, Class<T> type) {
        return Uncheck.get(() -> JSON.readValue(text, type));
    }
}
