package dev.umpire.run.language.family;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.umpire.run.language.Placeholders;
import dev.umpire.run.language.Sources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Python, on any interpreter. Its programs are started by a script of ours. */
public final class PythonFamily implements Support {
    /** The start script's name has no extension, so that it is not taken for a source file. */
    public static final String START = ".start";

    /**
     * Runs the file that it is given, from the bytecode that the build left. The module {@code site} takes a third of a start, so
     * under {@code -S} it is loaded only once an import has found nothing in the standard library.
     *
     * <p>Imports also start at the program's top folder, as in an IDE. A {@code __main__.py} may import relatively.
     *
     * <p>Freezing the interpreter's own objects spares the collector a walk over them at the exit. The program's module is made
     * after that, so its files are still closed then.
     */
    private static final String RUN = """
            def start():
                import builtins, gc, sys, _sitebuiltins
                from _frozen_importlib_external import SourceFileLoader
                class Packages:
                    def find_spec(name, path=None, target=None):
                        sys.meta_path.remove(Packages)
                        import site, importlib.machinery
                        site.main()
                        return importlib.machinery.PathFinder.find_spec(name, path)
                if sys.flags.no_site:
                    builtins.exit = _sitebuiltins.Quitter('exit', 'Ctrl-D')
                    builtins.quit = _sitebuiltins.Quitter('quit', 'Ctrl-D')
                    sys.meta_path.append(Packages)
                if hasattr(gc, 'freeze'):
                    gc.freeze()
                def report(kind, error, trace):
                    trace = trace and trace.tb_next
                    sys.__excepthook__(kind, error.with_traceback(trace), trace)
                sys.excepthook = report
                root = sys.argv.pop(0).rpartition('/')[0]
                path = sys.argv[0]
                loader = SourceFileLoader('__main__', path)
                main = sys.modules['__main__'] = type(sys)('__main__')
                vars(main).update(__file__=path, __loader__=loader, __builtins__=builtins, __cached__=None)
                folder, _, name = path.rpartition('/')
                sys.path[0] = folder
                if folder != root:
                    sys.path.insert(1, root)
                if name == '__main__.py':
                    above, _, main.__package__ = folder.rpartition('/')
                    sys.path.append(above)
                return loader.get_code('__main__'), vars(main)
            exec(*start())
            """;

    /** Ends the program as a failure when a thread dies of an exception. */
    private static final String WATCH_THREADS = """
            def start():
                import os, threading
                report = threading.excepthook
                def fail(failure):
                    if not issubclass(failure.exc_type, SystemExit):
                        try:
                            report(failure)
                        finally:
                            os._exit(1)
                threading.excepthook = fail
            start()
            """;

    /** Watches threads only in a program that has some, since that slows the start. */
    @Override
    public void prepare(Placeholders values, Path folder, List<String> sources) throws IOException {
        boolean hasThreads = false;
        for (String source : sources) {
            hasThreads |= Files.readString(folder.resolve(source), ISO_8859_1).contains("threading");
        }
        Files.writeString(folder.resolve(START), hasThreads ? WATCH_THREADS + RUN : RUN);
    }

    @Override
    public String addForRunning(Placeholders values, Path folder, Sources sources) {
        values.set("start", folder.resolve(START).toString());
        return sources.main();
    }
}
