package dev.umpire.problemformat;

import java.time.Duration;

/**
 * The limits of {@code problem.yaml} that bear on outputs.
 *
 * @param validationTime what a validator may take; generators and the reference get as much
 */
public record PackageLimits(long outputBytes, long codeBytes, Duration validationTime) {}
