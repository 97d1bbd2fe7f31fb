package dev.umpire.platform.jobs;

import jakarta.inject.Singleton;

/** Lets work that nobody waits for stand still while this node runs a job for a verdict. */
@Singleton
public final class VerdictsFirst {
    private int running;

    synchronized void begin() {
        running++;
    }

    synchronized void end() {
        if (--running == 0) {
            notifyAll();
        }
    }

    /** Returns as soon as no such job runs. */
    public synchronized void awaitNone() throws InterruptedException {
        while (running > 0) {
            wait();
        }
    }
}
