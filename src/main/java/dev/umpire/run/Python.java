package dev.umpire.run;

import java.nio.file.Path;
import java.util.List;

/** Python 3, as {@code python3} on the path. A lone file is the program; several start at {@code __main__.py}. */
final class Python implements Language {
    @Override
    public String name() {
        return "Python 3";
    }

    @Override
    public String extension() {
        return ".py";
    }

    @Override
    public List<String> compile(List<String> sources) {
        return List.of();
    }

    @Override
    public List<String> start(Path folder, List<String> sources) {
        String main = sources.size() == 1 ? sources.get(0) : "__main__.py";
        return List.of("python3", "-B", folder.resolve(main).toString());
    }
}
