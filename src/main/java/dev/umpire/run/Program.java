package dev.umpire.run;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * Something that is ready to run.
 *
 * @param name how messages call it
 * @param folder holds its files
 * @param command what starts it, from any folder
 */
public record Program(String name, Path folder, List<String> command, Needs needs) {
    public Program(String name, Path folder, List<String> command) {
        this(name, folder, command, Needs.NONE);
    }

    public Program withArguments(List<String> arguments) {
        return new Program(
                name,
                folder,
                Stream.concat(command.stream(), arguments.stream()).toList(),
                needs);
    }

    /** Whether it may change the files that its working folder starts with. */
    public Program editingFiles(boolean allowed) {
        return new Program(name, folder, command, new Needs(needs.runtimeBytes(), needs.staticBytes(), allowed));
    }
}
