package dev.umpire.judge;

import dev.umpire.run.BuildFailure;
import dev.umpire.run.Ending;
import dev.umpire.run.Program;

/** One of a package's programs failed. The message is for staff: it may hold a seed or part of an answer. */
public final class ProblemFault extends Exception {
    private static final long serialVersionUID = 1;

    ProblemFault(String message) {
        super(message);
    }

    ProblemFault(BuildFailure cause) {
        super(cause.getMessage(), cause);
    }

    ProblemFault(Program program, Ending ending) {
        super(program.name() + " " + ending.description());
    }
}
