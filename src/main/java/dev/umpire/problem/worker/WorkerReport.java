package dev.umpire.problem.worker;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a worker has last reported of itself.
 *
 * @param up whether it has reported lately
 * @param sandboxDefect null unless its sandbox has failed its test
 */
public record WorkerReport(
        String host,
        String dataFolder,
        Instant seenAt,
        boolean up,
        @Nullable String sandboxDefect,
        List<LanguageReport> languages) {}
