import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Writes one input. The arguments are a seed and then {@code small}, {@code large}, {@code drill} or {@code sized N}.
 *
 * <p>An input for a part has one test of each special shape, and fills up with large circles whose winners cannot be
 * guessed. A sized input gives every test N players, even beyond the limits, so that running times can be measured.
 */
public final class Generator {
    private static final int TESTS = 10;
    private static final int MOST_DRILL_TESTS = 3;

    private final SplittableRandom random;
    private final List<String> tests = new ArrayList<>();

    private Generator(long seed) {
        random = new SplittableRandom(seed);
    }

    public static void main(String[] args) {
        Generator generator = new Generator(Long.parseLong(args[0]));
        switch (args[1]) {
            case "small" -> generator.part(1000, 1000);
            case "large" -> generator.part(100_000, 1_000_000_000);
            case "drill" -> generator.drill();
            case "sized" -> generator.sized(Integer.parseInt(args[2]));
            default -> throw new IllegalArgumentException("unknown kind of input: " + args[1]);
        }
        generator.printShuffled();
    }

    private void part(int maxN, int maxK) {
        add(1, between(1, maxK));
        add(between(2, maxN), 1);
        add(between(3, maxN), 2);
        int fullLap = between(3, maxN);
        add(fullLap, fullLap);
        // Many laps in every round.
        add(between(10, 100), between(maxK / 2, maxK));
        add(between(maxN / 4, maxN / 2), maxK);
        add(maxN, between(maxK / 2, maxK));
        while (tests.size() < TESTS) {
            add(between(maxN / 2, maxN), between(3, maxK));
        }
    }

    private void drill() {
        int count = 1 + random.nextInt(MOST_DRILL_TESTS);
        while (tests.size() < count) {
            add(between(1, 8), between(1, 8));
        }
    }

    private void sized(int n) {
        while (tests.size() < TESTS) {
            add(n, between(1, 1_000_000_000));
        }
    }

    private void add(int n, int k) {
        tests.add(new StringBuilder().append(n).append('\n').append(k).toString());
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

    /** Both ends are included. Built on the plain nextLong, since the bounded methods may change between JDKs. */
    private int between(int low, int high) {
        return low + Math.floorMod(random.nextLong(), high - low + 1);
    }
}
