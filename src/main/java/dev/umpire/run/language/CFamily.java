package dev.umpire.run.language;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.umpire.run.fault.CheckedBuild;
import dev.umpire.run.fault.CheckedNative;
import dev.umpire.run.fault.CrashSigns;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.SystemUtils;
import org.jspecify.annotations.Nullable;

/** C and C++, compiled by the system's {@code cc} and {@code c++}. */
final class CFamily extends Language {
    static final CFamily C = new CFamily("c", "C", ".c");
    static final CFamily CPP = new CFamily("cpp", "C++", ".cpp", ".cc", ".cxx", ".C");

    /** Windows needs this extension, and other systems do not mind it. */
    private static final String EXECUTABLE = "compiled.exe";

    private static final Pattern VOID_MAIN = Pattern.compile("\\bvoid\\s++(main)\\s*+\\(");
    private static final Pattern INT_MAIN = Pattern.compile("\\bint\\s++main\\b");
    private static final String CALLER =
            "\n\nint main(int n, char **words) { ((void (*)(int, char **)) void_main)(n, words); return 0; }\n";

    private CFamily(String code, String name, String... extensions) {
        super(code, name, extensions);
    }

    @Override
    public SelfTest selfTest() {
        return equals(C) ? new SelfTest("next.c", """
                #include <stdio.h>
                int main(void) { int n; scanf("%d", &n); printf("%d\\n", n + 1); }
                """, "gcc") : new SelfTest("next.cpp", """
                #include <cstdio>
                int main() { auto n = new int; std::scanf("%d", n); std::printf("%d\\n", *n + 1); }
                """, "g++");
    }

    /**
     * The exit code of C's {@code void main} is whatever was left in a register, so a proper main is added to call it.
     */
    @Override
    public void prepare(Path folder, List<String> sources) throws IOException {
        Malloc.install(folder);
        for (String source : equals(C) ? sources : List.<String>of()) {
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

    @Override
    public CrashSigns crashSigns() {
        return CrashSigns.NATIVE;
    }

    @Override
    public Optional<CheckedBuild> checkedBuild() {
        return Optional.of(new CheckedNative());
    }

    @Override
    public List<String> compile(List<String> sources) {
        List<String> command =
                new ArrayList<>(equals(C) ? List.of("cc", "-std=gnu17") : List.of("c++", "-std=gnu++20"));
        command.addAll(List.of("-O2", "-w", "-D" + ONLINE_JUDGE, "-o", EXECUTABLE));
        if (SystemUtils.IS_OS_LINUX && SystemUtils.OS_ARCH.equals("amd64")) {
            // Without this, globals of over 2 GiB fail in the linker, with a message that no student can read.
            command.add("-mcmodel=medium");
        }
        command.addAll(sources);
        command.addAll(Malloc.arguments(equals(C) ? "c" : "c++"));
        command.add("-lm");
        return command;
    }

    @Override
    public List<String> start(Path folder, List<String> sources, @Nullable String entry, long memoryBytes) {
        return List.of(folder.resolve(EXECUTABLE).toString());
    }

    @Override
    public long staticBytes(Path folder) throws IOException {
        return Elf.loadedBytes(folder.resolve(EXECUTABLE));
    }
}
