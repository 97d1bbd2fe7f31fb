package dev.umpire.run;

import dev.umpire.run.language.family.PythonFamily;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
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
 * @param extras files that appear in the working folder
 */
public record Run(
        Program program,
        @Nullable Path input,
        Path output,
        Limits limits,
        List<Path> readable,
        @Nullable Path writable,
        @Nullable Extras extras) {
    /** A folder whose files appear in the working folder. */
    public record Extras(Path folder, Place place) {}

    /** How the extras are layered with the program's own files. Of two with the same name, the upper one is seen. */
    public enum Place {
        OVER,
        UNDER,
        INSTEAD
    }

    /** A limit, because each file costs a link on every run. */
    private static final int MOST_WORKING_FILES = 1000;

    /** The exit codes after a failure of the loader, and after SIGSEGV. */
    private static final Set<Integer> NOT_LOADED = Set.of(127, 139);

    /** Globals may exceed the memory limit by this much, since programs often declare more than they touch. */
    private static final long ALWAYS_LOADED_BYTES = 1L << 30;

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
        return folder == null ? this : withExtras(folder, Place.OVER);
    }

    public Run withExtras(Path folder, Place place) {
        return new Run(program, input, output, limits, readable, writable, new Extras(folder, place));
    }

    /** Returns this run with more wall time, but no more CPU time. */
    public Run waitingAlso(Duration time) {
        Limits longer =
                new Limits(limits.cpuTime(), limits.wallTime().plus(time), limits.memoryBytes(), limits.outputBytes());
        return new Run(program, input, output, longer, readable, writable, extras);
    }

    /** The limits with the language runtime's own memory added. */
    public Limits enforcedLimits() {
        return new Limits(
                limits.cpuTime(),
                limits.wallTime(),
                limits.memoryBytes() + program.runtimeBytes(),
                limits.outputBytes());
    }

    /** A program whose globals are too large to be loaded crashes before it has used any memory. */
    public Ending ending(Ending.Cause cause, int code, String errors, Usage usage) {
        boolean tooLarge = cause == Ending.Cause.EXITED
                && NOT_LOADED.contains(code)
                && program.staticBytes() > limits.memoryBytes() + ALWAYS_LOADED_BYTES;
        return new Ending(
                tooLarge ? Ending.Cause.MEMORY : cause, code, errors, usage.cpuTime(), usage.memoryBytes(), limits);
    }

    public boolean isBuild() {
        return program.folder().equals(writable);
    }

    /** Lists the files that the working folder starts with, by name. */
    public Map<String, Path> workingFiles() throws IOException {
        Map<String, Path> files = new TreeMap<>();
        for (Path folder : layers()) {
            try (Stream<Path> entries = Files.list(folder)) {
                entries.filter(entry -> !entry.endsWith(PythonFamily.START))
                        .limit(MOST_WORKING_FILES)
                        .forEach(entry -> files.put(entry.getFileName().toString(), entry));
            }
        }
        return files;
    }

    /** Lists the folders that make up the working folder, lowest first. */
    private List<Path> layers() {
        if (extras == null) {
            return List.of(program.folder());
        }
        return switch (extras.place()) {
            case OVER -> List.of(program.folder(), extras.folder());
            case UNDER -> List.of(extras.folder(), program.folder());
            case INSTEAD -> List.of(extras.folder());
        };
    }
}
