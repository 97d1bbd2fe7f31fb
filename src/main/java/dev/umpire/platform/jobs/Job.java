package dev.umpire.platform.jobs;

import static java.util.Objects.requireNonNull;

import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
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

    /** A table of jobs with workers of its own, so that a rush in one takes no worker from the others. */
    enum Queue {
        GENERAL("jobs"),
        /** The jobs that judge or replay students' code. */
        PROGRAMS("program_jobs"),
        SEARCHES("search_jobs");

        final String table;

        Queue(String table) {
            this.table = table;
        }
    }

    /** Every job has one. */
    @Retention(RetentionPolicy.RUNTIME)
    @Inherited
    @interface Queued {
        /** The name is stored with every queued key, so it must never change. */
        String name();

        Urgency urgency();

        /** The keys are stored in the queue's table, so this must never change either. */
        Queue queue() default Queue.GENERAL;
    }

    default Queued queued() {
        return requireNonNull(getClass().getAnnotation(Queued.class), "A job needs @Job.Queued");
    }

    /** Whether what the key names has been deleted. It is asked after an exception, and the key is then not run again. */
    default boolean isObsolete(String key) {
        return false;
    }

    /** Does the work, and tells when to run this key again, if at all. After an exception it is run again shortly. */
    Optional<Duration> run(String key) throws InterruptedException;
}
