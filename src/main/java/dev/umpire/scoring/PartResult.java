package dev.umpire.scoring;

import java.math.BigDecimal;
import java.time.Instant;

/**
 * The best that one student has done on one part.
 *
 * @param reachedAt when the first submission with that score was received
 * @param accepted whether any of the submissions was accepted
 * @param submissions how many were judged
 */
public record PartResult(
        String username,
        String problem,
        String part,
        BigDecimal score,
        Instant reachedAt,
        boolean accepted,
        long submissions) {}
