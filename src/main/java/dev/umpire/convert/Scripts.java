package dev.umpire.convert;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import dev.umpire.run.Folders;
import dev.umpire.run.language.Language;
import dev.umpire.run.language.Languages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.FilenameUtils;

/**
 * The shell commands for a program that a {@code run} script wraps. They use the compilers on any judge's path.
 *
 * @param build compiles it, from the folder of the scripts
 * @param start starts it, once {@link #HERE} has run
 */
public record Scripts(String build, String start) {
    /** The first line of a run script, which may be started from any folder. */
    public static final String HERE = "here=$(dirname \"$0\")\n";

    /** Some judges limit a validator's address space to 2 GiB, and a JVM that is left to itself reserves more. */
    private static final String JAVA = "env MALLOC_ARENA_MAX=1 java -XX:+UseSerialGC -Xmx768m -Xss64m"
            + " -XX:CompressedClassSpaceSize=64m -XX:ReservedCodeCacheSize=64m";

    private static final Pattern JAVA_MAIN = Pattern.compile("\\bvoid\\s+main\\s*\\(");
    private static final Pattern JAVA_PACKAGE = Pattern.compile("(?m)^package\\s+([\\w.]+)\\s*;");

    /**
     * For the program in {@code folder}, which is a subfolder of the scripts' own. Its files are moved up beside the
     * scripts where they can be, since BAPCtools takes no program that has a subfolder.
     */
    public static Scripts of(Path folder) throws IOException, CannotConvert {
        String name = folder.getFileName().toString();
        if (Files.exists(folder.resolve("build")) || Files.exists(folder.resolve("run"))) {
            String build = Files.exists(folder.resolve("build")) ? "chmod +x build && ./build && " : "";
            return new Scripts("(cd " + name + " && " + build + "chmod +x run)", "\"$here\"/" + name + "/run");
        }
        Path top = requireNonNull(folder.getParent());
        List<String> files = movedUp(folder).stream()
                .map(file -> FilenameUtils.separatorsToUnix(top.relativize(file).toString()))
                .toList();
        for (Language language : Languages.all()) {
            List<String> sources = files.stream()
                    .filter(file ->
                            Languages.ofFile(file).filter(language::equals).isPresent())
                    .toList();
            if (sources.isEmpty()) {
                continue;
            }
            String compiled = name + ".compiled";
            String arguments = compiled + " " + String.join(" ", sources);
            return switch (language.code()) {
                case "cpp" -> new Scripts("c++ -std=gnu++20 -O2 -o " + arguments, "\"$here\"/" + compiled);
                case "c" -> new Scripts("cc -O2 -o " + arguments + " -lm", "\"$here\"/" + compiled);
                case "java" ->
                    new Scripts(
                            "javac -encoding UTF-8 -d " + arguments,
                            JAVA + " -cp \"$here\"/" + compiled + " " + mainClass(top, sources));
                default -> new Scripts(":", "python3 \"$here\"/" + mainScript(sources));
            };
        }
        throw new CannotConvert("The program " + String.join(", ", files) + " is in no language that Umpire runs.");
    }

    /** Returns the program's files. They stay if their folders matter, as in all but Java, or if a name is taken. */
    private static List<Path> movedUp(Path folder) throws IOException {
        List<Path> files = Folders.files(folder);
        List<Path> above = files.stream()
                .map(file -> folder.resolveSibling(file.getFileName()))
                .toList();
        for (int i = 0; i < files.size(); i++) {
            Path file = files.get(i);
            boolean isTaken = above.indexOf(above.get(i)) < i
                    || (Files.exists(above.get(i))
                            && (Files.isDirectory(above.get(i)) || Files.mismatch(file, above.get(i)) >= 0));
            if (isTaken || !(folder.equals(file.getParent()) || file.toString().endsWith(".java"))) {
                return files;
            }
        }
        for (int i = 0; i < files.size(); i++) {
            Files.move(files.get(i), above.get(i), StandardCopyOption.REPLACE_EXISTING);
        }
        FileUtils.deleteDirectory(folder.toFile());
        return above;
    }

    private static String mainScript(List<String> sources) {
        return sources.stream()
                .filter(file -> file.matches("(.*/)?(__main__|main)\\.py"))
                .findFirst()
                .or(() -> sources.stream()
                        .filter(file -> !file.matches("(.*/)?umpire\\.py"))
                        .findFirst())
                .orElse(sources.get(0));
    }

    private static String mainClass(Path folder, List<String> sources) throws IOException, CannotConvert {
        for (String source : sources) {
            String text = Files.readString(folder.resolve(source), ISO_8859_1);
            if (JAVA_MAIN.matcher(text).find()) {
                Matcher inPackage = JAVA_PACKAGE.matcher(text);
                return (inPackage.find() ? inPackage.group(1) + "." : "") + FilenameUtils.getBaseName(source);
            }
        }
        throw new CannotConvert("None of " + String.join(", ", sources) + " has a method main.");
    }

    /** Writes the scripts. With {@code zeroIsValid}, they are those of an input validator that accepts by exiting with 0. */
    public void write(PackageWriter target, String folder, boolean zeroIsValid) throws IOException {
        target.script(folder + "/build", build + "\n");
        target.script(
                folder + "/run",
                HERE
                        + (zeroIsValid
                                ? start + " \"$@\"\ncase $? in 0 | 42) exit 42 ;; *) exit 43 ;; esac\n"
                                : "exec " + start + " \"$@\"\n"));
    }
}
