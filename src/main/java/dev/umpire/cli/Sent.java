package dev.umpire.cli;

import dev.umpire.grading.SubmissionView;
import java.time.Duration;

/** A judged submission, and the time that the student's program took to make it. */
record Sent(SubmissionView submission, Duration time) {}
