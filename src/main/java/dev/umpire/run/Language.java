package dev.umpire.run;

import java.nio.file.Path;
import java.util.List;

/** How the sources of one language become a program. */
interface Language {
    List<Language> ALL = List.of(new Java(), new Python());

    String name();

    /** The ending of its source files, with the dot. */
    String extension();

    /** The command that compiles {@code sources} inside their folder; empty if nothing needs compiling. */
    List<String> compile(List<String> sources);

    /** The command that starts the program built in {@code folder}. */
    List<String> start(Path folder, List<String> sources);
}
