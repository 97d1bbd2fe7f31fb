package dev.umpire.run.language;

import static java.util.Objects.requireNonNull;

import dev.umpire.run.Folders;
import dev.umpire.run.build.BuildFailure;
import dev.umpire.run.fault.CheckedBuild;
import dev.umpire.run.fault.CheckedJava;
import dev.umpire.run.fault.CrashSigns;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/** Java, on the JDK that runs Umpire. */
public final class Java extends Language {
    public static final Path HOME = Path.of(System.getProperty("java.home"));
    public static final Path TOOLS = HOME.resolve("bin");
    private static final String START = JavaStart.class.getName().replace('.', '/') + ".class";
    private static final long STACK_BYTES = 64 << 20;
    private static final int LARGEST_CLASS_BYTES = 8 << 20;
    private static final int CLASS_VERSION_AT = 6;

    /** The JVM's own memory, not counting the collector's tables, which grow with the heap. */
    private static final long RUNTIME_BYTES = 80 << 20;

    public Java() {
        super("java", "Java", ".java");
    }

    @Override
    public SelfTest selfTest() {
        return new SelfTest("Next.java", """
                class Next {
                    public static void main(String[] arguments) {
                        System.out.println(new java.util.Scanner(System.in).nextInt() + 1);
                    }
                }
                """, "default-jdk-headless");
    }

    @Override
    public void prepare(Path folder, List<String> sources) throws IOException {
        try (InputStream bytes = requireNonNull(JavaStart.class.getResourceAsStream("/" + START))) {
            FileUtils.copyToFile(bytes, folder.resolve(START).toFile());
        }
    }

    /** Lists the program's class files, without our launcher. */
    private static List<Path> classFiles(Path folder) throws IOException {
        return Folders.files(folder).stream()
                .filter(file -> file.toString().endsWith(".class") && !file.endsWith(START))
                .toList();
    }

    /** The memory limit applies to the heap alone, so that it means the same as in C. */
    @Override
    public long runtimeBytes(long memoryBytes) {
        return RUNTIME_BYTES + memoryBytes / 8;
    }

    @Override
    public CrashSigns crashSigns() {
        return CrashSigns.JAVA;
    }

    @Override
    public Optional<CheckedBuild> checkedBuild() {
        return Optional.of(new CheckedJava());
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
                // Only the JDK's own classes run in the compiler, and verifying them takes a sixth of its time.
                "-J-XX:+UnlockDiagnosticVMOptions",
                "-J-XX:-BytecodeVerificationRemote",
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
        command.add(JavaStart.class.getName());
        command.add(mainClasses(folder, sources, entry).get(0));
        return List.copyOf(command);
    }

    /** Returns the {@code java} command without its main class. */
    private static List<String> launcher(Path folder, long memoryBytes) {
        return List.of(
                TOOLS.resolve("java").toString(),
                // On JDK 17 only G1 starts from the archived heap, which saves about a fifth of a short run.
                "-XX:+UseG1GC",
                "-XX:-UsePerfData",
                // Otherwise a large machine's collector threads would use up the limit on processes.
                "-XX:ActiveProcessorCount=2",
                "-Xss" + (STACK_BYTES >> 20) + "m",
                "-Xmx" + Math.max(8, memoryBytes >> 20) + "m",
                // The JVM's warnings go to standard output unless told otherwise, and would end up in an answer.
                "-Xlog:disable",
                "-XX:+DisplayVMOutputToStderr",
                "-Dfile.encoding=UTF-8",
                "-D" + ONLINE_JUDGE + "=true",
                "-cp",
                folder.toString());
    }

    @Override
    public Optional<String> requiredName(String text) {
        return CodeText.publicJavaType(text).map(name -> name + ".java");
    }

    @Override
    public Optional<String> driver(Path folder, List<String> included) throws IOException {
        List<String> names = included.stream().map(FilenameUtils::getBaseName).toList();
        return classesWithMain(folder, 0).stream()
                .filter(found -> names.contains(found.substring(found.lastIndexOf('.') + 1)))
                .findFirst();
    }

    private static List<String> classesWithMain(Path folder, int modifiers) throws IOException {
        List<String> classes = new ArrayList<>();
        for (Path file : classFiles(folder)) {
            String path = folder.relativize(file).toString();
            if (declaresMain(file, modifiers)) {
                classes.add(FilenameUtils.removeExtension(path).replace(File.separatorChar, '.'));
            }
        }
        return classes;
    }

    /** Whether the class has all the {@code modifiers} and declares {@code main(String[])}. The class is not loaded. */
    private static boolean declaresMain(Path classFile, int modifiers) throws IOException {
        if (Files.size(classFile) > LARGEST_CLASS_BYTES) {
            return false;
        }
        byte[] bytes = Files.readAllBytes(classFile);
        ClassNode type = new ClassNode();
        try {
            // ASM refuses class versions that it does not know, though every version lists its methods alike.
            ByteBuffer.wrap(bytes).putShort(CLASS_VERSION_AT, (short) Opcodes.V17);
            new ClassReader(bytes).accept(type, ClassReader.SKIP_CODE);
        } catch (RuntimeException notAClassFile) {
            return false;
        }
        return (type.access & modifiers) == modifiers
                && type.methods.stream()
                        .anyMatch(method -> (method.name + method.desc).equals("main([Ljava/lang/String;)V"));
    }

    @Override
    public void requireOneStart(Path folder, List<String> sources, @Nullable String entry)
            throws BuildFailure, IOException {
        List<String> classes = mainClasses(folder, sources, entry);
        if (classes.size() > 1) {
            throw new BuildFailure("The classes " + String.join(" and ", classes)
                    + " each have a method main. Make the one to start at public, or call it Main.");
        }
    }

    /**
     * Chooses among the classes with a main method: the entry point, else a lone file's public class, else Main, else
     * one named like a file. Failing that it returns all top-level ones, or all.
     */
    private static List<String> mainClasses(Path folder, List<String> sources, @Nullable String entry)
            throws BuildFailure, IOException {
        List<String> classes = classesWithMain(folder, 0);
        if (classes.isEmpty()) {
            throw new BuildFailure("No class has a method main(String[]).");
        }
        List<String> publicOfLoneFile = sources.size() == 1 ? classesWithMain(folder, Modifier.PUBLIC) : List.of();
        List<String> names = Stream.of(
                        Stream.ofNullable(entry),
                        publicOfLoneFile.stream().filter(found -> !found.contains("$")),
                        Stream.of("Main"),
                        sources.stream().map(FilenameUtils::getBaseName),
                        sources.stream().map(FilenameUtils::getBaseName).map(StringUtils::capitalize))
                .flatMap(some -> some)
                .toList();
        List<String> outermost =
                classes.stream().filter(found -> !found.contains("$")).toList();
        return names.stream()
                .flatMap(name -> classes.stream().filter(found -> ("." + found).endsWith("." + name)))
                .findFirst()
                .map(List::of)
                .orElse(outermost.isEmpty() ? classes : outermost);
    }
}
