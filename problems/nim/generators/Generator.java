import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Writes one input. The arguments are a seed and then {@code main} or {@code drill}.
 *
 * <p>Random piles are almost always won, so lost positions are built on purpose, for about half of the tests. Many of
 * the won positions differ from a lost one in a single bit, which exposes narrow arithmetic and a careless choice of
 * pile.
 */
public final class Generator {
    private static final int TESTS = 200;
    private static final int MOST_DRILL_TESTS = 3;
    private static final int MAX_PILES = 100;
    private static final long MAX_STONES = 1_000_000_000_000_000_000L;
    private static final long[] STONE_LIMITS = {15, 1000, 1L << 33, MAX_STONES, MAX_STONES};

    private final SplittableRandom random;
    private final List<String> tests = new ArrayList<>();

    private Generator(long seed) {
        random = new SplittableRandom(seed);
    }

    public static void main(String[] args) {
        Generator generator = new Generator(Long.parseLong(args[0]));
        switch (args[1]) {
            case "main" -> generator.part();
            case "drill" -> generator.drill();
            default -> throw new IllegalArgumentException("unknown kind of input: " + args[1]);
        }
        generator.printShuffled();
    }

    private void part() {
        add(1);
        add(MAX_STONES);
        add(MAX_STONES, MAX_STONES);
        add(MAX_STONES - 1, MAX_STONES);
        // Won, although the low 32 bits cancel out.
        long low = betweenLong(1, 1_000_000_000);
        add(low, low + (1L << between(32, 59)));
        add(anyPiles(MAX_PILES, 1));
        add(lostPiles(MAX_PILES, MAX_STONES));
        add(nearlyLostPiles(MAX_PILES, MAX_STONES));
        while (tests.size() < TESTS) {
            int count = between(2, between(0, 3) == 0 ? MAX_PILES : 8);
            addEitherOutcome(count, STONE_LIMITS[between(0, STONE_LIMITS.length - 1)]);
        }
    }

    private void drill() {
        int count = 1 + random.nextInt(MOST_DRILL_TESTS);
        while (tests.size() < count) {
            addEitherOutcome(between(1, 4), 7);
        }
    }

    private void addEitherOutcome(int count, long maxStones) {
        if (count == 1) {
            // A single pile is never lost.
            add(anyPiles(1, maxStones));
        } else if (coin()) {
            add(lostPiles(count, maxStones));
        } else {
            add(coin() ? anyPiles(count, maxStones) : nearlyLostPiles(count, maxStones));
        }
    }

    private long[] anyPiles(int count, long maxStones) {
        long[] piles = new long[count];
        for (int i = 0; i < count; i++) {
            piles[i] = betweenLong(1, maxStones);
        }
        return piles;
    }

    /** Draws piles until the last one can be changed to cancel the others within the limits. */
    private long[] lostPiles(int count, long maxStones) {
        while (true) {
            long[] piles = anyPiles(count, maxStones);
            long others = 0;
            for (int i = 0; i < count - 1; i++) {
                others ^= piles[i];
            }
            if (others >= 1 && others <= maxStones) {
                piles[count - 1] = others;
                return piles;
            }
        }
    }

    private long[] nearlyLostPiles(int count, long maxStones) {
        long[] piles = lostPiles(count, maxStones);
        int highestBit = 63 - Long.numberOfLeadingZeros(maxStones);
        while (true) {
            int pile = between(0, count - 1);
            long changed = piles[pile] ^ (1L << between(0, highestBit));
            if (changed >= 1 && changed <= maxStones) {
                piles[pile] = changed;
                return piles;
            }
        }
    }

    private void add(long... piles) {
        StringBuilder test = new StringBuilder().append(piles.length);
        for (long pile : piles) {
            test.append(' ').append(pile);
        }
        tests.add(test.toString());
    }

    private void printShuffled() {
        for (int i = tests.size() - 1; i > 0; i--) {
            Collections.swap(tests, i, between(0, i));
        }
        StringBuilder out = new StringBuilder().append(tests.size()).append('\n');
        for (String test : tests) {
            out.append(test).append('\n');
        }
        System.out.print(out);
    }

    private int between(int low, int high) {
        return (int) betweenLong(low, high);
    }

    /** Both ends are included. Built on the plain nextLong, since the bounded methods may change between JDKs. */
    private long betweenLong(long low, long high) {
        return low + Math.floorMod(random.nextLong(), high - low + 1);
    }

    private boolean coin() {
        return random.nextLong() < 0;
    }
}
