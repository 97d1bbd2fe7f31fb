package dev.umpire.run.language;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.umpire.run.build.BuildFailure;
import dev.umpire.run.fault.CrashSigns;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Python 3, as {@code python3} on the path. */
public final class Python extends Language {
    private static final List<String> MAINS = List.of("__main__.py", "main.py");

    /** Without this, Python refuses to print, read or compile a number of over 4300 digits. */
    private static final String ANY_DIGITS = "-Xint_max_str_digits=0";

    /** The start script's name has no extension, so that it is not taken for a source file. */
    public static final String START = ".start";

    /** Runs the file that it is given, and ends it as a failure when a thread dies of an exception. */
    private static final String START_SCRIPT = """
            def start():
                import os, sys, threading
                report = threading.excepthook
                def fail(failure):
                    if not issubclass(failure.exc_type, SystemExit):
                        try:
                            report(failure)
                        finally:
                            os._exit(1)
                threading.excepthook = fail
                del sys.argv[0], globals()['start']
                globals()['__file__'] = sys.argv[0]
                sys.path[0] = os.path.dirname(sys.argv[0])
                with open(sys.argv[0], 'rb') as source:
                    return compile(source.read(), sys.argv[0], 'exec')
            exec(start())
            """;

    Python() {
        super("python3", "Python 3", ".py", ".py3");
    }

    @Override
    public SelfTest selfTest() {
        return new SelfTest("next.py", "print(int(input()) + 1)\n", "python3");
    }

    /** Adds the start script only to a program that uses threads, since it slows the start. */
    @Override
    public void prepare(Path folder, List<String> sources) throws IOException {
        for (String source : sources) {
            if (Files.readString(folder.resolve(source), ISO_8859_1).contains("threading")) {
                Files.writeString(folder.resolve(START), START_SCRIPT);
            }
        }
    }

    @Override
    public CrashSigns crashSigns() {
        return CrashSigns.PYTHON;
    }

    @Override
    public List<String> compile(List<String> sources) {
        return Stream.concat(Stream.of("python3", ANY_DIGITS, "-m", "py_compile"), sources.stream())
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
        List<String> command = new ArrayList<>(List.of("python3", ANY_DIGITS, "-B"));
        if (Files.exists(folder.resolve(START))) {
            command.add(folder.resolve(START).toString());
        }
        command.add(folder.resolve(main).toString());
        return List.copyOf(command);
    }
}
