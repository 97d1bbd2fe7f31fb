package dev.umpire.judge;

import dev.umpire.description.structure.InvalidDescription;
import dev.umpire.problemformat.yaml.UmpireYaml;
import dev.umpire.run.Ending;
import dev.umpire.run.Program;
import dev.umpire.run.build.BuildFailure;

/** One of a package's programs failed. The message is for staff: it may hold a seed or part of an answer. */
public final class ProblemFault extends Exception {
    private static final long serialVersionUID = 1;

    private final String program;
    private final String reason;

    /** The reason is one or more whole sentences, which call the program "it". */
    public ProblemFault(String program, String reason) {
        super(reason.startsWith("It ") ? program + reason.substring("It".length()) : program + ": " + reason);
        this.program = program;
        this.reason = reason;
    }

    ProblemFault(String program, BuildFailure cause) {
        this(program, String.valueOf(cause.getMessage()));
        initCause(cause);
    }

    public ProblemFault(InvalidDescription cause) {
        this(UmpireYaml.PATH, String.valueOf(cause.getMessage()));
        initCause(cause);
    }

    ProblemFault(Program program, Ending ending) {
        this(program.name(), "It " + ending.description());
    }

    /** Its path in the package. */
    public String program() {
        return program;
    }

    public String reason() {
        return reason;
    }

    /** Whether the program may be right, but is in a language that does not run here. */
    public boolean isUnsupported() {
        return getCause() instanceof BuildFailure failure && failure.isUnsupported();
    }
}
