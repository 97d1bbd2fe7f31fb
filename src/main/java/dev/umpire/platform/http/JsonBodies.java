package dev.umpire.platform.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import dev.umpire.platform.Refusal;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.MultivaluedMap;
import jakarta.ws.rs.ext.MessageBodyReader;
import jakarta.ws.rs.ext.Provider;
import java.io.IOException;
import java.io.InputStream;
import java.lang.annotation.Annotation;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.Collectors;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Reads a request's body into a record, whatever the Content-Type says: {@code curl -d} calls JSON a form. */
@Provider
public final class JsonBodies implements MessageBodyReader<Record> {
    private final ObjectMapper json;

    JsonBodies(ObjectMapper json) {
        this.json = json;
    }

    @Override
    public boolean isReadable(Class<?> type, Type generic, Annotation[] annotations, MediaType media) {
        return type.isRecord();
    }

    @Override
    public Record readFrom(
            Class<Record> type,
            Type generic,
            Annotation[] annotations,
            MediaType media,
            MultivaluedMap<String, String> headers,
            InputStream body) {
        try {
            byte[] text = body.readAllBytes();
            boolean leftOut = Arrays.stream(annotations).anyMatch(OptionalBody.class::isInstance)
                    && new String(text, UTF_8).isBlank();
            Record value = leftOut ? json.readValue("{}", type) : json.readValue(text, type);
            if (value == null) {
                throw Refusal.malformed("The body must be one JSON object, not null.");
            }
            return value;
        } catch (IOException e) {
            throw Refusal.malformed(explain(e));
        }
    }

    private static String explain(IOException failure) {
        if (ExceptionUtils.hasCause(failure, StreamConstraintsException.class)) {
            return "The JSON is past a limit: " + JsonFormat.DEEPEST + " levels, or 1000 digits in a number.";
        }
        if (failure instanceof MismatchedInputException mismatch) {
            String field = mismatch.getPath().stream()
                    .map(JsonMappingException.Reference::getFieldName)
                    .filter(Objects::nonNull)
                    .collect(Collectors.joining("."));
            return field.isEmpty()
                    ? "The body must be one JSON object, such as {\"field\": \"value\"}."
                    : "The field '" + field
                            + "' holds the wrong kind of value. Text goes in double quotes, and a count is a whole number.";
        }
        // The parser's own words would repeat part of the body, which may be a password.
        JsonLocation place = failure instanceof JsonProcessingException syntax ? syntax.getLocation() : null;
        return "The body is not valid JSON in UTF-8, or repeats a field"
                + (place == null ? "." : ": see line " + place.getLineNr() + ", column " + place.getColumnNr() + ".");
    }
}
