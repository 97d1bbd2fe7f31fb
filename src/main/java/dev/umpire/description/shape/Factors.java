package dev.umpire.description.shape;

import dev.umpire.description.structure.Rule;
import java.math.BigDecimal;

/** Draws the numbers on which arithmetic with divisors goes wrong, or is slowest. */
final class Factors {
    private static final long LARGEST = 1_000_000_000_000_000_000L;
    private static final int[] SMALL_PRIMES = {2, 2, 2, 3, 3, 5, 7, 11, 13};

    private Factors() {}

    /** Half of them are near the upper bound. */
    static BigDecimal draw(Span span, Chance chance) {
        BigDecimal near = chance.oneIn(2) ? span.end(true, 10).uniform(chance) : span.ofAnyLength(chance);
        long most = new Span(BigDecimal.valueOf(2), BigDecimal.valueOf(LARGEST))
                .clamp(near)
                .longValue();
        long root = primeUpTo((long) Math.sqrt((double) most));
        long cubeRoot = primeUpTo((long) StrictMath.cbrt((double) most));
        long number = switch (chance.below(6)) {
            case 0 -> primeUpTo(most);
            case 1, 2 -> root * root;
            case 3 -> root * primeUpTo(root - 1);
            case 4 -> cubeRoot * cubeRoot * cubeRoot;
            default -> smoothUpTo(most, chance);
        };
        return span.clamp(number);
    }

    /** It is 2 where there is none. */
    private static long primeUpTo(long most) {
        long prime = Math.max(2, most);
        while (!Rule.Prime.holdsFor(BigDecimal.valueOf(prime))) {
            prime--;
        }
        return prime;
    }

    private static long smoothUpTo(long most, Chance chance) {
        long number = 1;
        while (number <= most / 2) {
            int prime = SMALL_PRIMES[chance.below(SMALL_PRIMES.length)];
            number *= number <= most / prime ? prime : 2;
        }
        return number;
    }
}
