package dev.umpire.counterexample;

import dev.umpire.judge.source.StudentSource;
import dev.umpire.judge.source.TimeFactor;
import dev.umpire.run.build.Toolchain;

/**
 * The program for which a counterexample is sought.
 *
 * @param sandboxed whose runner is the sandbox
 * @param cameWithOutput whether it is an output's source, which reads the input itself and has no time limit
 * @param timeFactor the one that it was judged with
 */
public record Suspect(StudentSource source, Toolchain sandboxed, boolean cameWithOutput, TimeFactor timeFactor) {}
