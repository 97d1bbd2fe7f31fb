package dev.umpire.compare;

import java.security.SecureRandom;

/**
 * Hashes of sequences and of multisets, as polynomials modulo the prime 2^61 - 1 at secret random points. Two different
 * polynomials of degree n agree at n points at most. So whatever a student sends, two different texts of n bytes have the
 * same hash with a chance of about n in 2^61.
 */
final class Hashes {
    /** The hash of an empty sequence, and of an empty multiset. */
    static final long EMPTY = 1;

    private static final int BITS = 61;
    private static final long PRIME = (1L << BITS) - 1;
    private static final SecureRandom RANDOM = new SecureRandom();
    private static final long SEQUENCE_POINT = RANDOM.nextLong(PRIME);
    private static final long MULTISET_POINT = RANDOM.nextLong(PRIME);

    private Hashes() {}

    /** Adds a value below the prime to the end of a sequence. */
    static long append(long sequence, long value) {
        return multiply(reduce(sequence + value), SEQUENCE_POINT);
    }

    /** Adds the hash of a sequence to a multiset. */
    static long withMember(long multiset, long member) {
        return multiply(multiset, reduce(MULTISET_POINT + member));
    }

    private static long multiply(long first, long second) {
        long low = first * second;
        long high = Math.multiplyHigh(first, second);
        return reduce((low & PRIME) + ((high << (Long.SIZE - BITS)) | (low >>> BITS)));
    }

    private static long reduce(long belowTwoPrimes) {
        return belowTwoPrimes >= PRIME ? belowTwoPrimes - PRIME : belowTwoPrimes;
    }
}
