package dev.umpire.platform.http;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.BeanProperty;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.deser.ContextualDeserializer;
import java.io.IOException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A field of a request in which {@code null} means something. The field itself is null only when it was left out. */
@JsonDeserialize(using = Given.Reader.class)
public record Given<T>(@Nullable T value) {

    /** Returns what was sent, after {@code check}, or else what is stored. */
    public static <T> @Nullable T orKeep(@Nullable Given<T> sent, @Nullable T stored, Function<T, @Nullable T> check) {
        if (sent == null) {
            return stored;
        }
        return sent.value == null ? null : check.apply(sent.value);
    }

    static final class Reader extends JsonDeserializer<Given<Object>> implements ContextualDeserializer {

        private @Nullable JavaType type;

        @Override
        public Reader createContextual(DeserializationContext context, BeanProperty property) {
            Reader reader = new Reader();
            reader.type = property.getType().containedType(0);
            return reader;
        }

        @Override
        public Given<Object> deserialize(JsonParser parser, DeserializationContext context) throws IOException {
            return new Given<>(context.readValue(parser, requireNonNull(type)));
        }

        @Override
        public Given<Object> getNullValue(DeserializationContext context) {
            return new Given<>(null);
        }

        @Override
        public @Nullable Object getAbsentValue(DeserializationContext context) {
            return null;
        }
    }
}
