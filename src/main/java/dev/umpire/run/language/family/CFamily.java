package dev.umpire.run.language.family;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.umpire.run.fault.CheckedBuild;
import dev.umpire.run.fault.CheckedNative;
import dev.umpire.run.language.Placeholders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.SystemUtils;

/** C and C++, as GCC compiles them. */
final class CFamily implements Support {
    private static final Pattern INCLUDE = Pattern.compile("(?m)^[ \\t]*+#[ \\t]*+include[ \\t]*+\"([^\"\\n]++)\"");
    private static final Pattern VOID_MAIN = Pattern.compile("\\bvoid\\s++(main)\\s*+\\(");
    private static final Pattern INT_MAIN = Pattern.compile("\\bint\\s++main\\b");
    private static final int DEEPEST_INCLUDE = 3;
    private static final String CALLER =
            "\n\nint main(int n, char **words) { ((void (*)(int, char **)) void_main)(n, words); return 0; }\n";

    /** Leaves out conditional code too, since a helper's file often has a main for testing under {@code #ifdef}. */
    @Override
    public String codeOf(String source) {
        StringBuilder code = new StringBuilder();
        int depth = 0;
        for (String line : CodeText.codeOf(source).lines().toList()) {
            String start = line.stripLeading();
            depth += start.startsWith("#if") ? 1 : start.startsWith("#endif") ? -1 : 0;
            code.append(depth > 0 ? "" : line).append('\n');
        }
        return code.toString();
    }

    /** A source that another one includes is not compiled again, or the linker would find everything in it twice. */
    @Override
    public List<String> compiledOf(Path folder, List<String> sources) throws IOException {
        Set<String> included = new HashSet<>();
        for (String source : sources.size() > 1 ? sources : List.<String>of()) {
            INCLUDE.matcher(Files.readString(folder.resolve(source), ISO_8859_1))
                    .results()
                    .forEach(name -> included.add(FilenameUtils.concat(
                            FilenameUtils.getPath(source), name.group(1).replace("\0", ""))));
        }
        List<String> others =
                sources.stream().filter(source -> !included.contains(source)).toList();
        return others.isEmpty() ? sources : others;
    }

    /**
     * The exit code of C's {@code void main} is whatever was left in a register, so a proper main is added to call it.
     */
    @Override
    public void prepare(Placeholders values, Path folder, List<String> sources) throws IOException {
        values.set("include", includeOptions(folder));
        Malloc.install(folder);
        for (String source :
                sources.stream().filter(name -> name.endsWith(".c")).toList()) {
            String text = Files.readString(folder.resolve(source), ISO_8859_1);
            String code = CodeText.codeOf(text);
            Matcher main = VOID_MAIN.matcher(code);
            if (main.find() && !INT_MAIN.matcher(code).find()) {
                StringBuilder renamed = new StringBuilder();
                int from = 0;
                do {
                    renamed.append(text, from, main.start(1)).append("void_");
                    from = main.start(1);
                } while (main.find());
                Files.writeString(
                        folder.resolve(source),
                        renamed.append(text, from, text.length()).append(CALLER),
                        ISO_8859_1);
            }
        }
    }

    /** A header is found from any of the program's folders, but never in place of the system's. */
    private static List<String> includeOptions(Path folder) throws IOException {
        try (Stream<Path> all = Files.walk(folder, DEEPEST_INCLUDE)) {
            List<Path> folders = all.filter(Files::isDirectory).sorted().toList();
            if (folders.size() <= 1) {
                return List.of();
            }
            return folders.stream()
                    .map(one -> "./" + folder.relativize(one))
                    .flatMap(one -> Stream.of("-iquote", one, "-idirafter", one))
                    .toList();
        }
    }

    /** Without the code model, globals of over 2 GiB fail in the linker, with a message that no student can read. */
    @Override
    public void addForBuilding(Placeholders values) {
        boolean hasModels = SystemUtils.IS_OS_LINUX && SystemUtils.OS_ARCH.equals("amd64");
        values.set("code_model", hasModels ? List.of("-mcmodel=medium") : List.of())
                .set("malloc", Malloc.arguments());
    }

    @Override
    public long staticBytes(List<String> command) throws IOException {
        Path executable = Path.of(command.get(0));
        return Files.isRegularFile(executable) ? Elf.loadedBytes(executable) : 0;
    }

    @Override
    public Optional<CheckedBuild> checkedBuild() {
        return Optional.of(new CheckedNative());
    }
}
