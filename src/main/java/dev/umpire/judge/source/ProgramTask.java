package dev.umpire.judge.source;

import dev.umpire.judge.PackagePrograms;
import dev.umpire.judge.cases.JudgedCases;
import java.time.Duration;

/**
 * What programs are judged on.
 *
 * @param timeLimit CPU time for each case
 */
public record ProgramTask(PackagePrograms programs, JudgedCases cases, Duration timeLimit) {
    /** The task for a program that gets this factor. */
    public ProgramTask with(TimeFactor factor) {
        return new ProgramTask(programs, cases, factor.times(timeLimit));
    }
}
