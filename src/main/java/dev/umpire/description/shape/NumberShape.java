package dev.umpire.description.shape;

/** How the numbers of an array or a repeat lie within their bounds. */
public enum NumberShape {
    UNIFORM,
    LOWEST,
    HIGHEST,
    NEAR_HIGHEST,
    UPPER_HALF,
    EQUAL,
    /** Two or three values, many times each. */
    FEW,
    /** Where no number may be negative, they are of any length. */
    NEGATIVE,
    ANY_LENGTH,
    /** The bounds, and powers of two and ten, with their neighbours. */
    EDGES,
    /** Primes, their squares and cubes, products of two close primes, and numbers with many divisors. */
    FACTORS,
    /** Only the two bounds. */
    EXTREMES,
    ASCENDING,
    DESCENDING;

    /** The part of the allowed numbers that it draws from. */
    public Span within(Span allowed) {
        if (this == NEGATIVE && allowed.low().signum() < 0) {
            return new Span(allowed.low(), allowed.clamp(-1));
        }
        return this == NEAR_HIGHEST || this == UPPER_HALF ? allowed.end(true, this == UPPER_HALF ? 2 : 100) : allowed;
    }

    /** Whether the numbers are about as large as they can be. */
    public boolean isHigh() {
        return this == HIGHEST || this == NEAR_HIGHEST;
    }
}
