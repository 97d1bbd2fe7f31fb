package dev.umpire.grading.drill;

import dev.umpire.judge.Verdict;
import org.jspecify.annotations.Nullable;

/** The verdict on an output for a drill. The message is null when the judge has nothing to add. */
public record DrillVerdict(Verdict verdict, @Nullable String message) {}
