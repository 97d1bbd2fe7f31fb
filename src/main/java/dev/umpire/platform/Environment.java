package dev.umpire.platform;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.lang3.SystemUtils;
import org.jspecify.annotations.Nullable;

/** The {@code UMPIRE_*} settings. An empty one counts as unset, and a bad one is a {@link CannotStart}. */
public record Environment(Function<String, @Nullable String> lookup) {
    /** The process's variables. A system property of the same name wins. */
    public static Environment system() {
        return new Environment(name -> System.getProperty(name, System.getenv(name)));
    }

    public Optional<String> text(String name) {
        return Optional.ofNullable(lookup.apply(name)).filter(value -> !value.isEmpty());
    }

    public Optional<Path> path(String name) {
        try {
            return text(name).map(value -> Path.of(value).toAbsolutePath().normalize());
        } catch (InvalidPathException e) {
            throw CannotStart.badSetting(name + " is not a path that this system can use: " + e.getReason() + ".");
        }
    }

    public Path home() {
        return path("HOME").orElse(Path.of(SystemUtils.USER_HOME));
    }

    /** Whether a setting with two values has the first, which is its default. */
    public boolean isFirstOf(String name, String first, String second) {
        String value = text(name).orElse(first).strip();
        if (!value.equalsIgnoreCase(first) && !value.equalsIgnoreCase(second)) {
            throw CannotStart.badSetting(name + " must be " + first + " or " + second + ", not '" + value + "'.");
        }
        return value.equalsIgnoreCase(first);
    }

    public int number(String name, int fallback, int least, int most) {
        String value = text(name).orElse(Integer.toString(fallback)).strip();
        if (!value.matches("\\d{1,9}") || Integer.parseInt(value) < least || Integer.parseInt(value) > most) {
            throw CannotStart.badSetting(
                    name + " must be a whole number from " + least + " to " + most + ", not '" + value + "'.");
        }
        return Integer.parseInt(value);
    }
}
