package dev.umpire.run.fault;

import dev.umpire.run.Ending;
import dev.umpire.run.build.BuildFailure;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.lang3.EnumUtils;

/**
 * How a language's program is built so that it reports its own faults. Each report is a line on standard error, such as
 * {@code checked INDEX solution.c:12}, with the name of a {@link Fault} and any number of frames.
 */
public abstract class CheckedBuild {
    private static final Pattern REPORT = Pattern.compile("(?m)^checked (\\w+)(.*)");
    private static final Pattern FRAME = Pattern.compile(" ([^\\s:]+):(\\d{1,9})");

    /** Whether it also finds faults of memory, which the language does not check by itself. Otherwise only overflows. */
    public abstract boolean checksMemory();

    /** Builds the prepared sources in {@code folder}. The {@code usual} command would compile them without checks. */
    public abstract void build(Path folder, List<String> usual, long memoryBytes, Compiler compiler)
            throws BuildFailure, IOException, InterruptedException;

    /** Runs a command in the program's folder. */
    @FunctionalInterface
    public interface Compiler {
        void run(List<String> command) throws BuildFailure, IOException, InterruptedException;
    }

    /** Lists what a run reported, in order. */
    public static List<FaultReport> reportsIn(Ending ending) {
        return REPORT.matcher(ending.errors())
                .results()
                .map(line -> new FaultReport(
                        EnumUtils.getEnum(Fault.class, line.group(1), Fault.UNKNOWN),
                        FaultReport.framesIn(line.group(2), FRAME)))
                .toList();
    }
}
