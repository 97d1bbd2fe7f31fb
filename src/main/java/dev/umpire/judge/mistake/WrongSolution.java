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

/** Runs a solution for the sake of what it prints. */
public final class WrongSolution {
    /** Its speed is not being judged, but other hints wait behind it. */
    private static final Duration CPU_TIME = Duration.ofSeconds(5);

    /** It yields the processor to all else. */
    private static final Duration WALL_TIME = Duration.ofSeconds(30);

    private WrongSolution() {}

    /**
     * As text, in a file in the scratch folder {@code folder}. One that crashes counts with what it had printed, as a
     * student's would; one that passes a limit has printed nothing.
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
        return programs.untimed().run(run).cause() == Ending.Cause.EXITED
                ? Bytes.of(raw).decoded().saveAs(text)
                : Files.writeString(text, "");
    }
}
