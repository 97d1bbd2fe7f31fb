package dev.umpire.run;

import java.io.IOException;

/** Runs programs within limits. */
public interface Runner {
    /** Returns once the program has ended. An exception is a fault of ours, never of the program. */
    Ending run(Run run) throws IOException, InterruptedException;
}
