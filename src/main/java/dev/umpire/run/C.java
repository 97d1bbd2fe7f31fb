package dev.umpire.run;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** C, by the system's {@code cc}. */
final class C implements Language {
    /** With the ending that Windows needs and the others do not mind. */
    static final String EXECUTABLE = "compiled.exe";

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

    @Override
    public List<String> compile(List<String> sources) {
        List<String> command = new ArrayList<>(List.of("cc", "-std=gnu17", "-O2", "-w", "-o", EXECUTABLE));
        command.addAll(sources);
        command.add("-lm");
        return command;
    }

    @Override
    public List<String> start(Path folder, List<String> sources, @Nullable String entry, long memoryBytes) {
        return List.of(folder.resolve(EXECUTABLE).toString());
    }
}
