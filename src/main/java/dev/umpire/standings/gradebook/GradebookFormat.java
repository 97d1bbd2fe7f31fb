package dev.umpire.standings.gradebook;

/** Whom a gradebook is written for. */
enum GradebookFormat {
    PLAIN,
    CANVAS,
    MOODLE
}
