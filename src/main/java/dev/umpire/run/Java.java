package dev.umpire.run;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** Java, on the JDK that runs Umpire. */
final class Java implements Language {
    static final Path HOME = Path.of(System.getProperty("java.home"));
    static final Path TOOLS = HOME.resolve("bin");
    static final long STACK_BYTES = 64 << 20;

    @Override
    public String code() {
        return "java";
    }

    @Override
    public String name() {
        return "Java";
    }

    @Override
    public List<String> extensions() {
        return List.of(".java");
    }

    @Override
    public String debianPackage() {
        return "default-jdk-headless";
    }

    @Override
    public SourceFile selfTest() {
        return new SourceFile("Next.java", """
                class Next {
                    public static void main(String[] arguments) {
                        System.out.println(new java.util.Scanner(System.in).nextInt() + 1);
                    }
                }
                """);
    }

    @Override
    public List<String> compile(List<String> sources) {
        // Runs are short, so start-up decides, and the default way to join strings generates code at run time.
        List<String> command = new ArrayList<>(List.of(
                TOOLS.resolve("javac").toString(),
                "-J-XX:TieredStopAtLevel=1",
                "-J-XX:+UseSerialGC",
                "-J-XX:-UsePerfData",
                "-J-Xmx1g",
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
    public List<String> start(Path folder, List<String> sources, @Nullable String entry, long memoryBytes)
            throws BuildFailure, IOException {
        List<String> command = new ArrayList<>(launcher(folder, memoryBytes));
        command.add(mainClass(folder, sources, entry));
        return List.copyOf(command);
    }

    /** The command up to the main class. */
    static List<String> launcher(Path folder, long memoryBytes) {
        return List.of(
                TOOLS.resolve("java").toString(),
                // On JDK 17 only G1 starts from the archived heap, which saves about a fifth of a short run.
                "-XX:+UseG1GC",
                "-XX:-UsePerfData",
                // Or a large machine's collector threads would use up the limit on processes.
                "-XX:ActiveProcessorCount=2",
                "-Xss" + (STACK_BYTES >> 20) + "m",
                // The rest is for the JVM itself, so that it collects garbage before it passes the limit.
                "-Xmx" + Math.max(8, (memoryBytes >> 20) * 7 / 8 - 48) + "m",
                // The JVM's warnings go to standard output unless told otherwise, and would end up in an answer.
                "-Xlog:disable",
                "-XX:+DisplayVMOutputToStderr",
                "-Dfile.encoding=UTF-8",
                "-cp",
                folder.toString());
    }

    @Override
    public Optional<String> requiredName(String text) {
        return JavaText.publicType(text).map(name -> name + ".java");
    }

    @Override
    public Optional<String> driver(Path folder, List<String> included) throws IOException {
        List<String> names = included.stream().map(FilenameUtils::getBaseName).toList();
        return classesWithMain(folder).stream()
                .filter(found -> names.contains(found.substring(found.lastIndexOf('.') + 1)))
                .findFirst();
    }

    private static List<String> classesWithMain(Path folder) throws IOException {
        List<String> classes = new ArrayList<>();
        for (Path file : Folders.files(folder)) {
            String path = folder.relativize(file).toString();
            if (path.endsWith(".class") && MainMethod.isIn(file)) {
                classes.add(FilenameUtils.removeExtension(path).replace(File.separatorChar, '.'));
            }
        }
        return classes;
    }

    /** Of the classes with a main method: the entry point, else Main, else one named like a file, else the first. */
    private static String mainClass(Path folder, List<String> sources, @Nullable String entry)
            throws BuildFailure, IOException {
        List<String> classes = classesWithMain(folder);
        return Stream.of(
                        Stream.ofNullable(entry),
                        Stream.of("Main"),
                        sources.stream().map(FilenameUtils::getBaseName))
                .flatMap(names -> names)
                .flatMap(name -> classes.stream().filter(found -> ("." + found).endsWith("." + name)))
                .findFirst()
                .or(() -> classes.stream().findFirst())
                .orElseThrow(() -> new BuildFailure("No class has a method main(String[])."));
    }
}
