package dev.umpire.judge.mistake;

import dev.umpire.judge.Bytes;
import dev.umpire.judge.PackagePrograms;
import dev.umpire.judge.ProblemFault;
import dev.umpire.problemformat.PackageLimits;
import dev.umpire.problemformat.testdata.CaseArguments;
import dev.umpire.run.Ending;
import dev.umpire.run.Limits;
import dev.umpire.run.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;

/** Runs one of a package's wrong solutions to get its output. */
public final class WrongSolution {
    /** The solution's speed is not being judged, but other hints are queued behind it. */
    private static final Duration CPU_TIME = Duration.ofSeconds(5);

    /** The wall time is generous, since the solution runs at low priority. */
    private static final Duration WALL_TIME = Duration.ofSeconds(30);

    private WrongSolution() {}

    /**
     * Returns a file in the scratch folder with the decoded output. After a crash that is what was printed so far, as
     * for a student. After an exceeded limit it is empty.
     */
    public static Path printed(PackagePrograms programs, String path, Path input, CaseArguments arguments, Path folder)
            throws ProblemFault, IOException, InterruptedException {
        PackageLimits allowed = programs.problem().limits();
        Path raw = folder.resolve("wrong.raw");
        Run run = new Run(
                programs.buildSolution(path).withArguments(arguments.solution()),
                input,
                raw,
                new Limits(CPU_TIME, WALL_TIME, allowed.memoryBytes(), allowed.outputBytes()));
        Path text = folder.resolve("wrong");
        return programs.runner().run(run).cause() == Ending.Cause.EXITED
                ? Bytes.of(raw).decoded().saveAs(text)
                : Files.writeString(text, "");
    }
}
