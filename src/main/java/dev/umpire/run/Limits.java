package dev.umpire.run;

import java.time.Duration;

/** What one run may use. */
public record Limits(Duration wallTime, long outputBytes) {}
