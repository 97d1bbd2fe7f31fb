package dev.umpire.verify.mutation;

/**
 * A changed copy of a source.
 *
 * @param change what was changed, such as "'<=' in place of '<' on line 7"
 * @param isNarrowing whether it shows only on large numbers
 */
public record Mutation(String change, String source, boolean isNarrowing) {}
