package dev.umpire.grading.drill;

import dev.umpire.judge.Verdict;
import org.jspecify.annotations.Nullable;

/** How an output does on a drill. The message is null when there is nothing to say. */
public record DrillVerdict(Verdict verdict, @Nullable String message) {}
