package dev.umpire.counterexample;

import dev.umpire.judge.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * An input on which a program fails, and that its author may see. No text holds a NUL.
 *
 * @param expected the reference's answer
 * @param output the start of what the program printed
 * @param errors the start and the end of its standard error
 * @param message what went wrong, in a sentence
 * @param varies whether the program did something else when it was run on the input again
 * @param summary the input in a few words, such as "a single negative number"
 * @param origin the digest of the case whose quota it counts against; null if it owes nothing to one
 */
public record Counterexample(
        String input,
        String expected,
        String output,
        Verdict verdict,
        String errors,
        String message,
        boolean varies,
        String summary,
        @Nullable String origin) {}
