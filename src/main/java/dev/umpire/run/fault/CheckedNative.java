package dev.umpire.run.fault;

import dev.umpire.run.build.BuildFailure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.IOUtils;

/**
 * Checks C and C++ with GCC's undefined behaviour sanitizer, the assertions of its containers, and libbacktrace. The
 * address sanitizer would find more, but reserves terabytes, which the sandbox refuses.
 */
public final class CheckedNative extends CheckedBuild {
    /** The extension belongs to no language, so that the file is not taken for one of the program's sources. */
    private static final String FILE = "umpire-checks.inc";

    /** A recursion that fills this much is millions of calls deep, and filling more takes seconds. */
    private static final long LARGEST_STACK_BYTES = 512 << 20;

    @Override
    public boolean checksMemory() {
        return true;
    }

    @Override
    public void build(Path folder, List<String> usual, long memoryBytes, Compiler compiler)
            throws BuildFailure, IOException, InterruptedException {
        Files.write(folder.resolve(FILE), IOUtils.resourceToByteArray("/checked/checks.c"));
        List<String> command = new ArrayList<>(usual);
        // Without optimisation the lines are exact, and the build takes half the time.
        command.addAll(List.of(
                "-O0",
                "-g1",
                "-fsanitize=signed-integer-overflow,float-cast-overflow,integer-divide-by-zero,bounds,return",
                "-D_GLIBCXX_ASSERTIONS",
                "-DUMPIRE_STACK_BYTES=" + Math.min(memoryBytes, LARGEST_STACK_BYTES),
                "-x",
                "c",
                FILE,
                "-Wl,--wrap=__isoc99_scanf,--wrap=__isoc23_scanf,--wrap=_ZNSirsERi",
                "-lbacktrace"));
        compiler.run(command);
    }
}
