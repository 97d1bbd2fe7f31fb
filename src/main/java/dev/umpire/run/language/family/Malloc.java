package dev.umpire.run.language.family;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.lang3.SystemUtils;

/**
 * Makes a C or C++ program say on standard error that it was refused memory. Otherwise it would crash on the null
 * pointer, like any faulty program. This is done only on Linux, where the sandbox refuses memory and the linker can
 * wrap a function.
 */
final class Malloc {
    /** The extension belongs to no language, so that the file is not taken for one of the program's sources. */
    private static final String FILE = "umpire-malloc.inc";

    /** The last two are {@code new} and {@code new[]} with {@code std::nothrow}, by their names on 64 bits. */
    private static final String WRAP = "-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=aligned_alloc,"
            + "--wrap=posix_memalign,--wrap=_ZnwmRKSt9nothrow_t,--wrap=_ZnamRKSt9nothrow_t";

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
            void *__real_aligned_alloc(size, size);
            void *__wrap_aligned_alloc(size to, size n) { return noted(__real_aligned_alloc(to, n), n); }
            int __real_posix_memalign(void **, size, size);
            int __wrap_posix_memalign(void **at, size to, size n) {
                int error = __real_posix_memalign(at, to, n);
                if (error) noted(0, n);
                return error;
            }
            #ifdef __cplusplus
            #if __SIZEOF_SIZE_T__ == 8
            void *__real__ZnwmRKSt9nothrow_t(size, void *), *__real__ZnamRKSt9nothrow_t(size, void *);
            void *__wrap__ZnwmRKSt9nothrow_t(size n, void *tag) { return noted(__real__ZnwmRKSt9nothrow_t(n, tag), n); }
            void *__wrap__ZnamRKSt9nothrow_t(size n, void *tag) { return noted(__real__ZnamRKSt9nothrow_t(n, tag), n); }
            #endif
            }
            #endif
            """;

    private Malloc() {}

    static void install(Path folder) throws IOException {
        Files.writeString(folder.resolve(FILE), WRAPPERS);
    }

    /** The compiler's arguments that add the wrappers. A {@code -x} must come before them. */
    static List<String> arguments() {
        return SystemUtils.IS_OS_LINUX ? List.of(FILE, WRAP) : List.of();
    }
}
