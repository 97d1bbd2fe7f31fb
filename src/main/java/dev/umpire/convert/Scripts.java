package dev.umpire.convert;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import dev.umpire.run.Folders;
import dev.umpire.run.build.BuildFailure;
import dev.umpire.run.build.Source;
import dev.umpire.run.language.EntryPoint;
import dev.umpire.run.language.Language;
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
        Language language = Source.languagesOf(files.stream().map(Path::of).toList()).keySet().stream()
                .findFirst()
                .orElseThrow(() -> new CannotConvert(
                        "The program " + String.join(", ", files) + " is in no language that Umpire runs."));
        return of(language, top, files.stream().filter(language::takes).toList(), name + ".compiled");
    }

    private static Scripts of(Language language, Path top, List<String> sources, String compiled)
            throws IOException, CannotConvert {
        String all = String.join(" ", sources);
        String arguments = compiled + " " + all;
        String binary = "\"$here\"/" + compiled;
        String main = Source.isCommon(language) ? mainScript(sources) : mainFile(language, top, sources);
        String script = " \"$here\"/" + main;
        return switch (language.code()) {
            case "cpp" -> new Scripts("c++ -std=gnu++20 -O2 -o " + arguments, binary);
            case "c" -> new Scripts("cc -std=gnu17 -O2 -o " + arguments + " -lm", binary);
            case "java" ->
                new Scripts(
                        "javac -encoding UTF-8 -d " + arguments,
                        JAVA + " -cp " + binary + " " + mainClass(top, sources));
            case "python3", "pypy3", "ruby", "php" -> new Scripts(":", language.code() + script);
            case "javascript" -> new Scripts(":", "node" + script);
            case "lua" -> new Scripts(":", "env LUA_PATH=\"$here/?.lua;;\" lua5.4" + script);
            // The compiler writes the program even if it lacks the types of Node's modules.
            case "typescript" ->
                new Scripts(
                        "{ tsc --target es2020 --module commonjs --esModuleInterop " + all + " || :; }",
                        "node" + FilenameUtils.removeExtension(script) + ".js");
            case "rust" -> new Scripts("rustc --edition 2021 --crate-name main -O -o " + compiled + " " + main, binary);
            case "go" -> new Scripts("GOCACHE=\"$PWD/.cache\" go build -o " + arguments + " && rm -r .cache", binary);
            case "kotlin" ->
                new Scripts(
                        "kotlinc -include-runtime -d " + compiled + ".jar " + all, JAVA + " -jar " + binary + ".jar");
            case "csharp" -> new Scripts("mcs -optimize+ -r:System.Numerics -out:" + arguments, "mono " + binary);
            case "haskell" -> new Scripts("ghc -O2 -o " + compiled + " " + main, binary);
            case "ocaml" ->
                new Scripts(
                        "ocamlopt -I +str str.cmxa -I +unix unix.cmxa -o " + compiled + " $(ocamldep -sort " + all
                                + ")",
                        binary);
            case "pascal" ->
                new Scripts(
                        "fpc -O2 -Sgic " + (main.endsWith(".dpr") ? "-Mdelphi " : "") + "-o./" + compiled + " " + main,
                        binary);
            default ->
                throw new CannotConvert("Other judges may not know " + language.name() + ". Give the program " + all
                        + " a folder with build and run scripts.");
        };
    }

    private static String mainFile(Language language, Path top, List<String> sources)
            throws IOException, CannotConvert {
        try {
            return new EntryPoint(language, top)
                    .choose(sources, List.of(), null, false)
                    .main();
        } catch (BuildFailure unclear) {
            throw new CannotConvert(String.valueOf(unclear.getMessage()));
        }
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
