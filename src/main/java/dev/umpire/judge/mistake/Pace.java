package dev.umpire.judge.mistake;

/** Is asked before each extra run of a program. It may wait. */
@FunctionalInterface
public interface Pace {
    /** False once there is no time for more runs. */
    boolean mayRun() throws InterruptedException;
}
