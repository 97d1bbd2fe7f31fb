package dev.umpire.run;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A built program that is ready to run.
 *
 * @param name what messages call it
 * @param command starts it from any folder
 * @param runtimeBytes memory for its language's runtime, which is allowed on top of the limit
 * @param staticBytes memory that it reserves before it starts
 * @param editsFiles whether it gets copies of the files in its working folder, which it may change
 * @param start the file or class that Umpire chose as its start; null if a driver, a script or the package decides that
 */
public record Program(
        String name,
        Path folder,
        List<String> command,
        Tools tools,
        long runtimeBytes,
        long staticBytes,
        boolean editsFiles,
        @Nullable String start) {
    /** A program in no language, such as a script. */
    public Program(String name, Path folder, List<String> command) {
        this(name, folder, command, Tools.NONE.withAllLanguages());
    }

    public Program(String name, Path folder, List<String> command, Tools tools) {
        this(name, folder, command, tools, 0, 0, false, null);
    }

    public Program withCommand(List<String> other) {
        return new Program(name, folder, other, tools, runtimeBytes, staticBytes, editsFiles, start);
    }

    public Program withArguments(List<String> arguments) {
        return withCommand(Stream.concat(command.stream(), arguments.stream()).toList());
    }

    public Program withAllLanguages() {
        return new Program(
                name, folder, command, tools.withAllLanguages(), runtimeBytes, staticBytes, editsFiles, start);
    }

    public Program editingFiles(boolean allowed) {
        return new Program(name, folder, command, tools, runtimeBytes, staticBytes, allowed, start);
    }
}
