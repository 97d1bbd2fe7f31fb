package dev.umpire.run.language;

import dev.umpire.run.Needs;
import dev.umpire.run.build.Elf;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** C++, by the system's {@code c++}. */
final class Cpp implements Language {
    @Override
    public String code() {
        return "cpp";
    }

    @Override
    public String name() {
        return "C++";
    }

    @Override
    public List<String> extensions() {
        return List.of(".cpp", ".cc", ".cxx", ".C");
    }

    @Override
    public String debianPackage() {
        return "g++";
    }

    @Override
    public SourceFile selfTest() {
        return new SourceFile("next.cpp", """
                #include <cstdio>
                int main() { auto n = new int; std::scanf("%d", n); std::printf("%d\\n", *n + 1); }
                """);
    }

    @Override
    public void prepare(Path folder, List<String> sources) throws IOException {
        Malloc.install(folder);
    }

    @Override
    public List<String> compile(List<String> sources) {
        List<String> command = new ArrayList<>(List.of("c++", "-std=gnu++20"));
        command.addAll(C.options());
        command.addAll(sources);
        command.addAll(Malloc.arguments("c++"));
        return command;
    }

    @Override
    public List<String> start(Path folder, List<String> sources, @Nullable String entry, long memoryBytes) {
        return List.of(folder.resolve(C.EXECUTABLE).toString());
    }

    @Override
    public Needs needs(Path folder, long memoryBytes) throws IOException {
        return new Needs(0, Elf.loadedBytes(folder.resolve(C.EXECUTABLE)), false);
    }
}
