package dev.umpire.judge.mistake;

import dev.umpire.run.fault.Fault;
import org.apache.commons.lang3.StringUtils;

/**
 * A fault inside a student's program.
 *
 * @param file the name of the line's file; empty if the program has only one
 * @param line in the student's file; 0 if unknown
 */
public record Crash(Fault kind, String file, int line) {
    public Crash(Fault kind, int line) {
        this(kind, "", line);
    }

    public boolean isDeepRecursion() {
        return kind == Fault.DEEP_RECURSION;
    }

    public String hint() {
        return kind.sentence(file, line);
    }

    /** For a student who is shown an input on which the program does something else. */
    public String hintForAnotherInput() {
        return "On another input, " + StringUtils.uncapitalize(hint());
    }
}
