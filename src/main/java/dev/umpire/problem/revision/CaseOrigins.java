package dev.umpire.problem.revision;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * For a new revision, the ids of the first revisions that made the same cases as it does.
 *
 * @param parts by name; a part whose cases are new is left out
 * @param drills null when they are new
 */
record CaseOrigins(Map<String, Long> parts, @Nullable Long drills) {
    static final CaseOrigins NONE = new CaseOrigins(Map.of(), null);
}
