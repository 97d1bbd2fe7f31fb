package dev.umpire.platform.jobs;

import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** What the queues must know of this node's way of running programs. */
public interface Machine {
    /** The languages whose jobs this node must not take now. */
    Set<String> languagesLeftToOthers();

    /** Does a job's work on the calling thread, and tells {@code isIdle} whether its program sleeps. */
    <T> T watch(Consumer<Boolean> isIdle, Supplier<T> work);
}
