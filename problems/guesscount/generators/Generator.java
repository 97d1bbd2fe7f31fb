import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Writes one input. The arguments are a seed and then {@code small}, {@code large} or {@code drill}.
 *
 * <p>An input for a part has a range of every size that is a power of two or next to one, and fills up with sizes of
 * every magnitude. The guesses on offer are enough in about half of the tests, and mostly just enough or just too few.
 */
public final class Generator {
    private static final int TESTS = 1000;
    private static final int MOST_DRILL_TESTS = 3;
    private static final int MAX_GUESSES = 64;

    private final SplittableRandom random;
    private final List<String> tests = new ArrayList<>();

    private Generator(long seed) {
        random = new SplittableRandom(seed);
    }

    public static void main(String[] args) {
        Generator generator = new Generator(Long.parseLong(args[0]));
        switch (args[1]) {
            case "small" -> generator.part(1_000_000);
            case "large" -> generator.part(1_000_000_000_000_000_000L);
            case "drill" -> generator.drill();
            default -> throw new IllegalArgumentException("unknown kind of input: " + args[1]);
        }
        generator.printShuffled();
    }

    private void part(long max) {
        add(100, max);
        add(max, max);
        for (long power = 2; power < max; power *= 2) {
            add(power - 1, max);
            add(power, max);
            add(power + 1, max);
        }
        while (tests.size() < TESTS) {
            long power = 1L << between(0, bitLength(max) - 1);
            add(betweenLong(power, Math.min(2 * power - 1, max)), max);
        }
    }

    private void drill() {
        int count = 1 + random.nextInt(MOST_DRILL_TESTS);
        while (tests.size() < count) {
            add(between(1, 17), 30);
        }
    }

    /** Adds a range of the given size, somewhere from 1 to max. */
    private void add(long size, long max) {
        long low = betweenLong(1, max - size + 1);
        int needed = bitLength(size);
        boolean close = between(0, 3) > 0;
        int allowed;
        if (needed == 1 || coin()) {
            allowed = close ? needed : between(needed, MAX_GUESSES);
        } else {
            allowed = close ? needed - 1 : between(1, needed - 1);
        }
        StringBuilder test = new StringBuilder();
        test.append(low).append(' ').append(low + size - 1).append(' ').append(allowed);
        tests.add(test.toString());
    }

    private static int bitLength(long value) {
        return Long.SIZE - Long.numberOfLeadingZeros(value);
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
