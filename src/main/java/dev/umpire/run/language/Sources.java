package dev.umpire.run.language;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The source files of a program, by their paths in its folder.
 *
 * @param files those that are compiled
 * @param leftOut those that are not, because each has an entry point of its own
 * @param main the one at which it starts
 * @param entry the class or file that the package or a driver names as the start, if any
 * @param mustBeClear whether to refuse a program that could start at several classes, or else to take the first
 */
public record Sources(
        List<String> files,
        List<String> leftOut,
        String main,
        @Nullable String entry,
        boolean mustBeClear) {
    public static Sources of(String file) {
        return new Sources(List.of(file), List.of(), file, null, true);
    }

    public Sources startingAt(String driver) {
        return new Sources(files, leftOut, main, driver, mustBeClear);
    }
}
