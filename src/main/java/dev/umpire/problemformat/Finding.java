package dev.umpire.problemformat;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/**
 * Something that the author of a package should know.
 *
 * @param path the file or folder, from the package's root
 */
public record Finding(Level level, String path, String message) {
    /** Only an error keeps a package from being published. */
    public enum Level {
        ERROR,
        WARNING,
        INFO;

        @JsonValue
        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public static Finding error(String path, String message) {
        return new Finding(Level.ERROR, path, message);
    }

    @Override
    public String toString() {
        return path + ": " + message;
    }
}
