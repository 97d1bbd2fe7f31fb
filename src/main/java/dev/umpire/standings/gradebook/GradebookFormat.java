package dev.umpire.standings.gradebook;

/** Whom a gradebook is written for. */
public enum GradebookFormat {
    PLAIN,
    CANVAS,
    MOODLE
}
