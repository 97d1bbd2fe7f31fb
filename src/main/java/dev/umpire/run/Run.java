package dev.umpire.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One run of a program, with all that it may reach. Paths are absolute, and a word of the command that starts with one
 * of them is translated to where the program finds it.
 *
 * @param input the file on standard input, or null for none
 * @param output the file that receives standard output; the runner keeps its own files beside it while it works
 * @param readable files that the command names
 * @param writable the one folder whose changes are kept, if any; the working folder too, when it is the program's
 * @param extras a folder whose files appear in the working folder, beside the program's own
 */
public record Run(
        Program program,
        @Nullable Path input,
        Path output,
        Limits limits,
        List<Path> readable,
        @Nullable Path writable,
        @Nullable Path extras) {
    /** Each costs a link on every run. */
    private static final int MOST_WORKING_FILES = 1000;

    public Run(Program program, @Nullable Path input, Path output, Limits limits) {
        this(program, input, output, limits, List.of(), null, null);
    }

    public Run reading(Path... files) {
        return new Run(program, input, output, limits, List.of(files), writable, extras);
    }

    public Run writingTo(Path folder) {
        return new Run(program, input, output, limits, readable, folder, extras);
    }

    public Run withExtras(@Nullable Path folder) {
        return new Run(program, input, output, limits, readable, writable, folder);
    }

    /** With more wall time, but no more CPU time. */
    public Run waitingAlso(Duration time) {
        Limits longer =
                new Limits(limits.cpuTime(), limits.wallTime().plus(time), limits.memoryBytes(), limits.outputBytes());
        return new Run(program, input, output, longer, readable, writable, extras);
    }

    boolean isBuild() {
        return program.folder().equals(writable);
    }

    /** What the working folder starts with, by name. An extra file hides the program's. */
    Map<String, Path> workingFiles() throws IOException {
        Map<String, Path> files = new TreeMap<>();
        for (Path folder : extras == null ? List.of(program.folder()) : List.of(program.folder(), extras)) {
            try (Stream<Path> entries = Files.list(folder)) {
                entries.limit(MOST_WORKING_FILES)
                        .forEach(entry -> files.put(entry.getFileName().toString(), entry));
            }
        }
        return files;
    }
}
