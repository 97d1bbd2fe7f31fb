package dev.umpire.cli.client;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import java.io.IOException;
import java.io.StringWriter;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes records as the API's JSON. It uses Jackson's streaming layer, because setting up an {@code
 * ObjectMapper} takes a quarter of a second, which is half of what a command may take.
 */
public final class Json {
    /** Output is ASCII, so it is the same in every locale and holds no terminal escape sequences. */
    private static final JsonFactory FACTORY =
            JsonFactory.builder().enable(JsonWriteFeature.ESCAPE_NON_ASCII).build();

    private Json() {}

    /** Unknown fields are skipped. One that is missing must be {@link Nullable}. */
    public static <T extends Record> T read(byte[] document, Class<T> type) throws IOException {
        try (JsonParser parser = FACTORY.createParser(document)) {
            parser.nextToken();
            return type.cast(readRecord(parser, type));
        } catch (ReflectiveOperationException | DateTimeParseException e) {
            throw new IOException("Not a " + type.getSimpleName(), e);
        }
    }

    private static Object readRecord(JsonParser parser, Class<?> type)
            throws IOException, ReflectiveOperationException {
        expect(parser, parser.hasToken(JsonToken.START_OBJECT));
        RecordComponent[] components = type.getRecordComponents();
        Class<?>[] types = new Class<?>[components.length];
        List<String> names = new ArrayList<>();
        for (RecordComponent component : components) {
            types[names.size()] = component.getType();
            names.add(nameOf(component));
        }
        @Nullable Object[] values = new Object[components.length];
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            int index = names.indexOf(parser.currentName());
            if (parser.nextToken() == JsonToken.VALUE_NULL || index < 0) {
                parser.skipChildren();
            } else {
                values[index] = readValue(parser, components[index].getGenericType());
            }
        }
        for (int i = 0; i < values.length; i++) {
            expect(parser, values[i] != null || components[i].getAnnotatedType().isAnnotationPresent(Nullable.class));
        }
        Constructor<?> constructor = type.getDeclaredConstructor(types);
        constructor.setAccessible(true);
        return constructor.newInstance(values);
    }

    private static Object readValue(JsonParser parser, Type wanted) throws IOException, ReflectiveOperationException {
        if (wanted instanceof ParameterizedType list && list.getRawType() == List.class) {
            expect(parser, parser.hasToken(JsonToken.START_ARRAY));
            List<Object> items = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                items.add(readValue(parser, list.getActualTypeArguments()[0]));
            }
            return items;
        }
        Class<?> type = (Class<?>) wanted;
        if (type.isRecord()) {
            return readRecord(parser, type);
        }
        expect(parser, parser.currentToken().isScalarValue());
        if (type.isEnum()) {
            return readConstant(parser, type);
        }
        return switch (type.getSimpleName()) {
            case "String" -> parser.getText();
            case "boolean", "Boolean" -> parser.getBooleanValue();
            case "int", "Integer" -> parser.getIntValue();
            case "long", "Long" -> parser.getLongValue();
            case "double", "Double" -> parser.getDoubleValue();
            case "BigDecimal" -> parser.getDecimalValue();
            case "Instant" -> Instant.parse(parser.getText());
            default -> throw new IllegalArgumentException("No rule reads " + type);
        };
    }

    private static Object readConstant(JsonParser parser, Class<?> type) throws IOException {
        for (Object constant : type.getEnumConstants()) {
            if (((Enum<?>) constant).name().equalsIgnoreCase(parser.getText())) {
                return constant;
            }
        }
        throw new JsonParseException(parser, "No such " + type.getSimpleName());
    }

    private static void expect(JsonParser parser, boolean met) throws JsonParseException {
        if (!met) {
            throw new JsonParseException(parser, "The document has another shape");
        }
    }

    public static String write(Record record) {
        StringWriter text = new StringWriter();
        try (JsonGenerator out = FACTORY.createGenerator(text)) {
            writeValue(out, record);
        } catch (IOException | ReflectiveOperationException e) {
            throw new IllegalArgumentException("Cannot write a " + record.getClass(), e);
        }
        return text.toString();
    }

    private static void writeValue(JsonGenerator out, @Nullable Object value)
            throws IOException, ReflectiveOperationException {
        if (value instanceof Record) {
            out.writeStartObject();
            for (RecordComponent component : value.getClass().getRecordComponents()) {
                Method accessor = component.getAccessor();
                accessor.setAccessible(true);
                out.writeFieldName(nameOf(component));
                writeValue(out, accessor.invoke(value));
            }
            out.writeEndObject();
        } else if (value instanceof List<?> items) {
            out.writeStartArray();
            for (Object item : items) {
                writeValue(out, item);
            }
            out.writeEndArray();
        } else if (value instanceof Enum<?> constant) {
            out.writeString(labelOf(constant));
        } else if (value instanceof BigDecimal number) {
            out.writeNumber(number.toPlainString());
        } else {
            out.writeObject(value instanceof Instant ? value.toString() : value);
        }
    }

    /** The API gives a constant by its {@code label()} if it has one. */
    private static String labelOf(Enum<?> constant) throws ReflectiveOperationException {
        try {
            return (String) constant.getDeclaringClass().getMethod("label").invoke(constant);
        } catch (NoSuchMethodException none) {
            return constant.name();
        }
    }

    private static String nameOf(RecordComponent component) {
        String camel = component.getName();
        StringBuilder snake = new StringBuilder();
        for (int i = 0; i < camel.length(); i++) {
            char letter = camel.charAt(i);
            snake.append(Character.isUpperCase(letter) ? "_" : "").append(Character.toLowerCase(letter));
        }
        return snake.toString();
    }
}
