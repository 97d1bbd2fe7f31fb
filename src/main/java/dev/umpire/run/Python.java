package dev.umpire.run;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Python 3, as {@code python3} on the path. */
final class Python implements Language {
    private static final List<String> MAINS = List.of("__main__.py", "main.py");

    @Override
    public String code() {
        return "python3";
    }

    @Override
    public String name() {
        return "Python 3";
    }

    @Override
    public List<String> extensions() {
        return List.of(".py", ".py3");
    }

    @Override
    public String debianPackage() {
        return "python3";
    }

    @Override
    public SourceFile selfTest() {
        return new SourceFile("next.py", "print(int(input()) + 1)\n");
    }

    @Override
    public List<String> compile(List<String> sources) {
        return Stream.concat(Stream.of("python3", "-m", "py_compile"), sources.stream())
                .toList();
    }

    @Override
    public Optional<String> driver(Path folder, List<String> included) {
        return MAINS.stream().filter(included::contains).findFirst();
    }

    @Override
    public List<String> start(Path folder, List<String> sources, @Nullable String entry, long memoryBytes)
            throws BuildFailure {
        String main = Stream.concat(Stream.ofNullable(entry), MAINS.stream())
                .filter(sources::contains)
                .findFirst()
                .or(() -> sources.size() == 1 ? Optional.of(sources.get(0)) : Optional.empty())
                .orElseThrow(() -> new BuildFailure("Of several Python files, one must be called __main__.py."));
        return List.of("python3", "-B", folder.resolve(main).toString());
    }
}
