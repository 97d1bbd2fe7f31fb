package dev.umpire.run.language;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.umpire.run.Needs;
import dev.umpire.run.build.Elf;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.SystemUtils;
import org.jspecify.annotations.Nullable;

/** C, by the system's {@code cc}. */
final class C implements Language {
    /** With the ending that Windows needs and the others do not mind. */
    static final String EXECUTABLE = "compiled.exe";

    private static final Pattern VOID_MAIN = Pattern.compile("\\bvoid\\s++(main)\\s*+\\(");
    private static final Pattern INT_MAIN = Pattern.compile("\\bint\\s++main\\b");
    private static final String CALLER =
            "\n\nint main(int n, char **words) { ((void (*)(int, char **)) void_main)(n, words); return 0; }\n";

    @Override
    public String code() {
        return "c";
    }

    @Override
    public String name() {
        return "C";
    }

    @Override
    public List<String> extensions() {
        return List.of(".c");
    }

    @Override
    public String debianPackage() {
        return "gcc";
    }

    @Override
    public SourceFile selfTest() {
        return new SourceFile("next.c", """
                #include <stdio.h>
                int main(void) { int n; scanf("%d", &n); printf("%d\\n", n + 1); }
                """);
    }

    /** The exit code of a {@code void main} is whatever was left in a register, so a proper one is made to call it. */
    @Override
    public void prepare(Path folder, List<String> sources) throws IOException {
        Malloc.install(folder);
        for (String source : sources) {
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

    /** Those that C++ shares. */
    static List<String> options() {
        List<String> options = new ArrayList<>(List.of("-O2", "-w", "-D" + ONLINE_JUDGE, "-o", EXECUTABLE));
        if (SystemUtils.IS_OS_LINUX && SystemUtils.OS_ARCH.equals("amd64")) {
            // Or globals of over 2 GiB would fail in the linker, with a message that no student can read.
            options.add("-mcmodel=medium");
        }
        return options;
    }

    @Override
    public List<String> compile(List<String> sources) {
        List<String> command = new ArrayList<>(List.of("cc", "-std=gnu17"));
        command.addAll(options());
        command.addAll(sources);
        command.addAll(Malloc.arguments("c"));
        command.add("-lm");
        return command;
    }

    @Override
    public List<String> start(Path folder, List<String> sources, @Nullable String entry, long memoryBytes) {
        return List.of(folder.resolve(EXECUTABLE).toString());
    }

    @Override
    public Needs needs(Path folder, long memoryBytes) throws IOException {
        return new Needs(0, Elf.loadedBytes(folder.resolve(EXECUTABLE)), false);
    }
}
