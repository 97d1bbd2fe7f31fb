package dev.umpire.cli.solve;

import dev.umpire.grading.submission.SubmissionView;
import java.time.Duration;

/** A judged submission, and the time that the student's program took to make it. */
record JudgedRun(SubmissionView submission, Duration time) {}
