package dev.umpire.grading.drill;

/** A tiny case with its answer. */
public record DrillView(long id, String input, String answer) {}
