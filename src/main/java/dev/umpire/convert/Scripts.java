package dev.umpire.convert;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.umpire.run.Folders;
import dev.umpire.run.language.Language;
import dev.umpire.run.language.Languages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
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

    private static final Pattern JAVA_MAIN = Pattern.compile("\\bvoid\\s+main\\s*\\(");
    private static final Pattern JAVA_PACKAGE = Pattern.compile("(?m)^package\\s+([\\w.]+)\\s*;");

    /** For the program in the folder {@code name} beside the scripts. {@code folder} holds its files. */
    public static Scripts of(Path folder, String name) throws IOException, CannotConvert {
        String here = "\"$here/" + name + "\"";
        if (Files.exists(folder.resolve("build")) || Files.exists(folder.resolve("run"))) {
            String build = Files.exists(folder.resolve("build")) ? "chmod +x build && ./build && " : "";
            return new Scripts("(cd " + name + " && " + build + "chmod +x run)", here + "/run");
        }
        List<String> files = Folders.files(folder).stream()
                .map(file ->
                        FilenameUtils.separatorsToUnix(folder.relativize(file).toString()))
                .toList();
        for (Language language : Languages.ALL) {
            List<String> sources = files.stream()
                    .filter(file ->
                            Languages.ofFile(file).filter(language::equals).isPresent())
                    .toList();
            if (sources.isEmpty()) {
                continue;
            }
            String all = sources.stream().map(file -> name + "/" + file).collect(Collectors.joining(" "));
            return switch (language.code()) {
                case "cpp" -> new Scripts("c++ -std=gnu++20 -O2 -o " + name + "/compiled " + all, here + "/compiled");
                case "c" -> new Scripts("cc -O2 -o " + name + "/compiled " + all + " -lm", here + "/compiled");
                case "java" ->
                    new Scripts(
                            "javac -encoding UTF-8 -d " + name + " " + all,
                            "java -Xss64m -cp " + here + " " + mainClass(folder, sources));
                default -> new Scripts(":", "python3 " + here + "/" + mainScript(sources));
            };
        }
        throw new CannotConvert("The program " + String.join(", ", files) + " is in no language that Umpire runs.");
    }

    private static String mainScript(List<String> sources) {
        return List.of("__main__.py", "main.py").stream()
                .filter(sources::contains)
                .findFirst()
                .or(() -> sources.stream()
                        .filter(file -> !file.equals("umpire.py"))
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

    /** Writes the scripts of an input validator that exits with 0 for a valid input. */
    public void writeInputValidator(PackageWriter target, String folder) throws IOException {
        target.script(folder + "/build", build + "\n");
        target.script(folder + "/run", HERE + start + " \"$@\" && exit 42\nexit 43\n");
    }
}
