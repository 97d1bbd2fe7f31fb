package dev.umpire.run;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Java, on the JDK that runs the server. A lone file starts at the class of its name; several start at {@code Main}. */
final class Java implements Language {
    static final Path TOOLS = Path.of(System.getProperty("java.home"), "bin");

    @Override
    public String name() {
        return "Java";
    }

    @Override
    public String extension() {
        return ".java";
    }

    @Override
    public List<String> compile(List<String> sources) {
        // Runs are short, so start-up decides, and the default way to join strings generates code at run time.
        List<String> command = new ArrayList<>(List.of(
                TOOLS.resolve("javac").toString(),
                "-J-XX:TieredStopAtLevel=1",
                "-J-XX:+UseSerialGC",
                "-XDstringConcat=inline",
                "-proc:none",
                "-encoding",
                "UTF-8",
                "-d",
                "."));
        command.addAll(sources);
        return command;
    }

    @Override
    public List<String> start(Path folder, List<String> sources) {
        String main = sources.size() == 1
                ? Path.of(sources.get(0)).getFileName().toString().replaceFirst("\\.java$", "")
                : "Main";
        return List.of(
                TOOLS.resolve("java").toString(),
                // On JDK 17 only G1 starts from the archived heap, which saves about a fifth of a short run.
                "-XX:+UseG1GC",
                "-XX:-UsePerfData",
                "-Xss64m",
                // The JVM's warnings go to standard output unless told otherwise, and would end up in an answer.
                "-Xlog:disable",
                "-XX:+DisplayVMOutputToStderr",
                "-Dfile.encoding=UTF-8",
                "-cp",
                folder.toString(),
                main);
    }
}
