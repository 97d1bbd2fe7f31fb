package dev.umpire.problemformat;

/** An input and its answer, shown with the statement. */
public record Sample(String input, String answer) {}
