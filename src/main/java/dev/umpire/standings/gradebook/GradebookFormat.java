package dev.umpire.standings.gradebook;

/** The layout of a gradebook file: plain CSV, or the import format of an LMS. */
enum GradebookFormat {
    PLAIN,
    CANVAS,
    MOODLE
}
