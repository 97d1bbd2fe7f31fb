package dev.umpire.run.language;

import java.util.List;
import java.util.stream.Stream;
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

    /** The same program, with the files that were left out. */
    public Sources whole() {
        return new Sources(
                Stream.concat(files.stream(), leftOut.stream()).toList(), List.of(), main, entry, mustBeClear);
    }

    public Sources startingAt(String driver) {
        return new Sources(files, leftOut, main, driver, mustBeClear);
    }
}
