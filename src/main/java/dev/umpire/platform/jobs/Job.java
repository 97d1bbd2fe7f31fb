package dev.umpire.platform.jobs;

import java.time.Duration;
import java.util.Optional;

/** A kind of queued work. It must be safe to run twice, since a node may die just before it reports the end. */
public interface Job {
    /** Which of the jobs that are due go first. */
    enum Urgency {
        BACKGROUND(10),
        STUDENT_LOOKS(30),
        REQUEST_WAITS(50),
        VERDICT_WAITS(90);

        final int priority;

        Urgency(int priority) {
            this.priority = priority;
        }
    }

    /** The name is stored with every queued key, so it must never change. */
    String name();

    Urgency urgency();

    /** Jobs that run students' code have their own queue table, so a job's answer must never change. */
    default boolean runsStudentCode() {
        return false;
    }

    /** Does the work, and tells when to run this key again, if at all. After an exception it is run again shortly. */
    Optional<Duration> run(String key) throws InterruptedException;
}
