package dev.umpire.judge;

import static java.util.Objects.requireNonNull;

import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.run.BuildFailure;
import dev.umpire.run.Builder;
import dev.umpire.run.Ending;
import dev.umpire.run.Limits;
import dev.umpire.run.Program;
import dev.umpire.run.Run;
import dev.umpire.run.Runner;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A package with the means to build and run its programs. */
public record PackagePrograms(ProblemPackage problem, Builder builder, Runner runner) {
    /** The exit codes by which a validator accepts and rejects. */
    public static final int ACCEPTS = 42;

    public static final int REJECTS = 43;

    /** The most that any program may write: the largest output limit that a problem can have. */
    private static final long MOST_BYTES = 256 << 20;

    Program build(String name) throws ProblemFault, IOException, InterruptedException {
        try {
            return builder.build(name, runner);
        } catch (BuildFailure e) {
            throw new ProblemFault(e);
        }
    }

    /** Runs {@code program} in the folder of {@code output}. */
    Ending run(Program program, @Nullable Path input, Path output) throws IOException, InterruptedException {
        Limits limits = new Limits(problem.limits().validationTime(), MOST_BYTES);
        return runner.run(new Run(program, requireNonNull(output.getParent()), input, output, limits));
    }
}
