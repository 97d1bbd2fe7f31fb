package dev.umpire.run.language.family;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import dev.umpire.run.Folders;
import dev.umpire.run.build.BuildFailure;
import dev.umpire.run.fault.CheckedBuild;
import dev.umpire.run.fault.CheckedJava;
import dev.umpire.run.language.EntryPoint;
import dev.umpire.run.language.Placeholders;
import dev.umpire.run.language.Sources;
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
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/** Languages that are compiled to class files. */
final class JvmFamily implements Support {
    private static final String START = JavaStart.class.getName().replace('.', '/') + ".class";
    private static final Pattern MAIN = Pattern.compile("\\b(?:void|fun)\\s++main\\b");
    private static final int LARGEST_CLASS_BYTES = 8 << 20;
    private static final int CLASS_VERSION_AT = 6;

    @Override
    public void prepare(Placeholders values, Path folder, List<String> sources) throws IOException {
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

    @Override
    public boolean allowsOneMainOnly() {
        return false;
    }

    @Override
    public Optional<CheckedBuild> checkedBuild() {
        return Optional.of(new CheckedJava());
    }

    @Override
    public String addForRunning(Placeholders values, Path folder, Sources sources) throws BuildFailure, IOException {
        List<String> classes = mainClasses(folder, sources.whole());
        if (classes.size() > 1 && sources.mustBeClear()) {
            throw new BuildFailure("It is not clear at which class the program starts: " + EntryPoint.listed(classes)
                    + ". Each has a method main. "
                    + (sources.files().size() == 1
                            ? "Make the one to start at public, or call it Main."
                            : "Call that one Main, or leave the others out."));
        }
        values.set("class", List.of(JavaStart.class.getName(), classes.get(0)));
        return classes.get(0);
    }

    @Override
    public Optional<String> requiredName(String text) {
        return CodeText.publicJavaType(text).map(name -> name + ".java");
    }

    @Override
    public Optional<String> driver(Path folder, List<String> included) throws IOException {
        List<String> names = classNames(included);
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

    private static int filesThatNameMain(Path folder, List<String> sources) throws IOException {
        int count = 0;
        for (String source : sources) {
            String text = Files.readString(folder.resolve(source), ISO_8859_1);
            if (MAIN.matcher(text).find()) {
                count++;
            }
        }
        return count;
    }

    /** The names that a class in one of these files would usually have. Kotlin adds Kt to a file's name. */
    private static List<String> classNames(List<String> files) {
        return files.stream()
                .map(FilenameUtils::getBaseName)
                .flatMap(name -> Stream.of(name, StringUtils.capitalize(name), StringUtils.capitalize(name) + "Kt"))
                .toList();
    }

    /**
     * Chooses among the classes with a main method: the entry point, else a lone file's public class, else Main, else
     * those named like a file. That last rule is skipped if several of a student's files have a main. Failing all that,
     * it returns the top-level ones, or all.
     */
    private static List<String> mainClasses(Path folder, Sources sources) throws BuildFailure, IOException {
        List<String> classes = classesWithMain(folder, 0);
        if (classes.isEmpty()) {
            throw new BuildFailure("No class has a method main(String[]).");
        }
        if (classes.size() == 1) {
            return classes;
        }
        List<String> outermost =
                classes.stream().filter(found -> !found.contains("$")).toList();
        boolean isLone = filesThatNameMain(folder, sources.files()) <= 1;
        List<String> publicOfLoneFile = isLone ? classesWithMain(folder, Modifier.PUBLIC) : List.of();
        return Stream.of(
                        Stream.ofNullable(sources.entry()).toList(),
                        publicOfLoneFile.stream().filter(outermost::contains).toList(),
                        List.of("Main", "MainKt"),
                        isLone || !sources.mustBeClear() ? classNames(sources.files()) : List.<String>of())
                .map(names -> names.stream()
                        .flatMap(name -> classes.stream()
                                .filter(found ->
                                        classes.contains(name) ? found.equals(name) : found.endsWith("." + name)))
                        .distinct()
                        .toList())
                .filter(named -> !named.isEmpty())
                .findFirst()
                .orElse(outermost.isEmpty() ? classes : outermost);
    }
}
