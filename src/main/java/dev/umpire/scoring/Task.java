package dev.umpire.scoring;

import java.util.Set;

/**
 * A problem as one round scores it.
 *
 * @param parts those that solving it takes
 * @param shown false when it counts in the totals, but has no cell
 */
public record Task(Slot slot, String slug, Set<String> parts, boolean shown) {}
