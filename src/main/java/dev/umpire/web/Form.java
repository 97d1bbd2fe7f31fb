package dev.umpire.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.umpire.platform.Fields;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.storage.Spool;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** A form that has arrived whole. */
public final class Form implements AutoCloseable {
    /** The file name is empty for text. */
    public record Field(String name, String fileName, Spool value) {
        /** What is too long to be a slip of the hand does not count as blank. */
        public boolean isBlank() {
            return value.size() <= Spool.MEMORY_BYTES && new String(bytes(), UTF_8).isBlank();
        }

        public byte[] bytes() {
            try (InputStream bytes = value.open()) {
                return bytes.readAllBytes();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    private static final int LONGEST_TEXT = 1 << 20;

    private final List<Field> fields = new ArrayList<>();
    private final Instant at;

    Form(Instant at) {
        this.at = at;
    }

    /** The form closes the field's value when it is closed itself. */
    public void add(Field field) {
        fields.add(field);
    }

    int size() {
        return fields.size();
    }

    /** When its last byte arrived. */
    public Instant at() {
        return at;
    }

    /** Of all but the files. */
    List<String> names() {
        return fields.stream()
                .filter(field -> field.fileName().isEmpty())
                .map(Field::name)
                .distinct()
                .toList();
    }

    private Stream<Field> named(String name) {
        return fields.stream().filter(field -> field.name().equals(name));
    }

    public Optional<Field> field(String name) {
        return named(name).findFirst();
    }

    /** Empty when none was chosen. */
    public Optional<Field> file(String name) {
        return field(name).filter(field -> !field.fileName().isEmpty());
    }

    public List<String> all(String name) {
        if (named(name).mapToLong(field -> field.value().size()).sum() > LONGEST_TEXT) {
            throw Refusal.tooLarge("The field " + name, LONGEST_TEXT);
        }
        return named(name).map(field -> new String(field.bytes(), UTF_8)).toList();
    }

    /** As it was typed; empty when it was not sent. */
    public String text(String name) {
        return all(name).stream().findFirst().orElse("");
    }

    /** Without the spaces around it; null when that leaves nothing. */
    public @Nullable String optional(String name) {
        return StringUtils.stripToNull(text(name));
    }

    /** Without the spaces around it. Refuses with 422 when that leaves nothing. */
    public String required(String name) {
        return Fields.required(name, optional(name));
    }

    public boolean has(String name) {
        return optional(name) != null;
    }

    public @Nullable Integer whole(String name) {
        String text = optional(name);
        return text == null ? null : Integer.valueOf(number(name, text, "-?\\d{1,9}", "a whole number"));
    }

    public @Nullable BigDecimal decimal(String name) {
        String text = optional(name);
        return text == null
                ? null
                : new BigDecimal(number(name, text, "-?(?=\\.?\\d)\\d{0,12}(\\.\\d{0,12})?", "a number"));
    }

    private static String number(String name, String text, String shape, String what) {
        if (!text.matches(shape)) {
            throw Refusal.invalidField(name, "must be " + what + ", not " + Refusal.quote(text) + ".");
        }
        return text;
    }

    /** From the two fields of {@code tags/passwords.html}. */
    public String newPassword() {
        if (!text("password").equals(text("again"))) {
            throw Refusal.invalid("The two passwords differ. Type them again.");
        }
        return text("password");
    }

    @Override
    public void close() {
        fields.forEach(field -> field.value().close());
    }
}
