package dev.umpire.contest;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** One section's own times in a contest. The start is null where the contest's holds. */
public record SectionTimes(String name, @Nullable Instant startsAt, Instant endsAt) {}
