package dev.umpire.run;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * A built program that is ready to run.
 *
 * @param name what messages call it
 * @param command starts it from any folder
 * @param runtimeBytes memory for its language's runtime, which is allowed on top of the limit
 * @param staticBytes memory that it reserves before it starts
 * @param editsFiles whether it gets copies of the files in its working folder, which it may change
 */
public record Program(
        String name, Path folder, List<String> command, long runtimeBytes, long staticBytes, boolean editsFiles) {
    public Program(String name, Path folder, List<String> command) {
        this(name, folder, command, 0, 0, false);
    }

    public Program withArguments(List<String> arguments) {
        List<String> longer =
                Stream.concat(command.stream(), arguments.stream()).toList();
        return new Program(name, folder, longer, runtimeBytes, staticBytes, editsFiles);
    }

    public Program editingFiles(boolean allowed) {
        return new Program(name, folder, command, runtimeBytes, staticBytes, allowed);
    }
}
