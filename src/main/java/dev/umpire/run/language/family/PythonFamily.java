package dev.umpire.run.language.family;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.umpire.run.language.Placeholders;
import dev.umpire.run.language.Sources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Python, on any interpreter. */
public final class PythonFamily implements Support {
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
    public void addForRunning(Placeholders values, Path folder, Sources sources) {
        Path start = folder.resolve(START);
        values.set("start", Files.exists(start) ? List.of(start.toString()) : List.of());
    }
}
