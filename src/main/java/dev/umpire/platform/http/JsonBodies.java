package dev.umpire.platform.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import dev.umpire.platform.Refusal;
import jakarta.ws.rs.container.ResourceInfo;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.MultivaluedMap;
import jakarta.ws.rs.ext.MessageBodyReader;
import jakarta.ws.rs.ext.Provider;
import java.io.IOException;
import java.io.InputStream;
import java.lang.annotation.Annotation;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Reads a request's body into a record, whatever the Content-Type says: {@code curl -d} calls JSON a form. */
@Provider
public final class JsonBodies implements MessageBodyReader<Record> {
    private final ObjectMapper json;
    private final ResourceInfo route;

    JsonBodies(ObjectMapper json, ResourceInfo route) {
        this.json = json;
        this.route = route;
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
            ObjectReader reader = json.readerFor(type)
                    .with(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                    .withHandler(new ReadOnlyFields(json, route.getResourceMethod(), type));
            Record value = leftOut ? reader.readValue("{}") : reader.readValue(text);
            if (value == null) {
                throw Refusal.malformed("The body must be one JSON object, not null.");
            }
            return value;
        } catch (UnrecognizedPropertyException e) {
            throw refusal(e);
        } catch (IOException e) {
            throw Refusal.malformed(explain(e));
        }
    }

    private static Refusal refusal(UnrecognizedPropertyException unknown) {
        String parent = unknown.getPath().stream()
                .limit(unknown.getPath().size() - 1L)
                .map(step -> step.getFieldName() == null ? "[" + step.getIndex() + "]." : step.getFieldName() + ".")
                .collect(Collectors.joining())
                .replace(".[", "[");
        List<String> known =
                unknown.getKnownPropertyIds().stream().map(Object::toString).toList();
        return UnknownNames.refusal("field", parent, unknown.getPropertyName(), known);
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
        // The parser's own message would repeat part of the body, which may be a password.
        JsonLocation place = failure instanceof JsonProcessingException syntax ? syntax.getLocation() : null;
        return "The body is not valid JSON in UTF-8, or repeats a field"
                + (place == null ? "." : ": see line " + place.getLineNr() + ", column " + place.getColumnNr() + ".");
    }
}
