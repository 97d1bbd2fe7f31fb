package dev.umpire.problemformat;

import java.math.BigDecimal;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * A family of inputs, worth points.
 *
 * @param window the time to answer an input, or null for no limit
 * @param tries submissions per input
 */
public record Part(
        String name,
        BigDecimal points,
        Generator generator,
        @Nullable Duration window,
        int tries,
        ValidatorArguments validatorArguments) {}
