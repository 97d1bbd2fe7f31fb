package dev.umpire.platform;

/**
 * The result of a request that is safe to repeat.
 *
 * @param isNew false when an earlier request had made it
 */
public record Saved<T>(T value, boolean isNew) {}
