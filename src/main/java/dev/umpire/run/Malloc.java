package dev.umpire.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.lang3.SystemUtils;

/**
 * Makes a C or C++ program say on standard error that it was refused memory. Otherwise it would crash on the null
 * pointer, like any faulty program. Only Linux has the sandbox that refuses, and a linker that can wrap a function.
 */
final class Malloc {
    /** With an ending that is no language's, so that it is not taken for one of the program's sources. */
    private static final String FILE = "umpire-malloc.inc";

    /** A size that is negative as a signed number is a mistake in the program, not a need for memory. */
    private static final String WRAPPERS = """
            #ifdef __cplusplus
            extern "C" {
            #endif
            typedef __SIZE_TYPE__ size;
            void perror(const char *), *__real_malloc(size), *__real_calloc(size, size), *__real_realloc(void *, size);
            static void *noted(void *memory, size wanted) {
                static int said;
                if (!memory && (__PTRDIFF_TYPE__) wanted > 0 && !said) { said = 1; perror("malloc"); }
                return memory;
            }
            void *__wrap_malloc(size n) { return noted(__real_malloc(n), n); }
            void *__wrap_calloc(size n, size each) { return noted(__real_calloc(n, each), n * each); }
            void *__wrap_realloc(void *old, size n) { return noted(__real_realloc(old, n), n); }
            #ifdef __cplusplus
            }
            #endif
            """;

    private Malloc() {}

    static void install(Path folder) throws IOException {
        Files.writeString(folder.resolve(FILE), WRAPPERS);
    }

    /** The compiler's arguments that follow the sources. {@code language} is a name for its {@code -x}. */
    static List<String> arguments(String language) {
        return SystemUtils.IS_OS_LINUX
                ? List.of("-x", language, FILE, "-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc")
                : List.of();
    }
}
