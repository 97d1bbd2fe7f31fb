package dev.umpire.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.umpire.grading.submission.SentFile;
import dev.umpire.platform.Fields;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.storage.Spool;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** A form that has arrived whole. */
public final class Form implements AutoCloseable {
    /** One field of a form. The file name is empty for text. */
    public record Field(String name, String fileName, Spool value) {
        /** Whether the value is only whitespace. One that is too large for memory never counts as blank. */
        public boolean isBlank() {
            return value.size() <= Spool.MEMORY_BYTES && new String(bytes(), UTF_8).isBlank();
        }

        public byte[] bytes() {
            return Uncheck.get(value::readAll);
        }
    }

    /** A field that is not a file. */
    public record Text(String name, String value) {}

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

    /** Returns when the form's last byte arrived. */
    public Instant at() {
        return at;
    }

    /** Lists the fields for a page that is to send them again, but for files, the CSRF token and one that it replaces. */
    public List<Text> textsBut(String replaced) {
        return fields.stream()
                .filter(field -> field.fileName().isEmpty())
                .map(Field::name)
                .filter(name -> !name.equals(replaced) && !name.equals(CsrfGuard.FIELD))
                .distinct()
                .flatMap(name -> all(name).stream().map(value -> new Text(name, value)))
                .toList();
    }

    public Stream<Field> named(String name) {
        return fields.stream().filter(field -> field.name().equals(name));
    }

    public Optional<Field> field(String name) {
        return named(name).findFirst();
    }

    /** Returns the file in a field, or empty if none was chosen. */
    public Optional<Field> file(String name) {
        return field(name).filter(field -> !field.fileName().isEmpty());
    }

    /** Lists the files of a program that were chosen in a field. */
    public List<SentFile> files(String name) {
        return named(name)
                .filter(field -> !field.fileName().isEmpty())
                .map(field -> SentFile.of(field.fileName(), field.value()))
                .toList();
    }

    public List<String> all(String name) {
        if (named(name).mapToLong(field -> field.value().size()).sum() > LONGEST_TEXT) {
            throw Refusal.tooLarge("The field " + name, LONGEST_TEXT);
        }
        return named(name).map(field -> new String(field.bytes(), UTF_8)).toList();
    }

    /** Returns the text as it was typed, or an empty string if it was not sent. */
    public String text(String name) {
        return all(name).stream().findFirst().orElse("");
    }

    /** Returns the text without the spaces around it, or null if it is blank. */
    public @Nullable String optional(String name) {
        return StringUtils.stripToNull(text(name));
    }

    /** Returns the text without the spaces around it, or refuses with 422 if it is blank. */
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

    /** Returns the password from the two fields of {@code tags/passwords.html}, which must agree. */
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
