import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Writes one input. The arguments are a seed and then {@code small}, {@code large}, {@code drill} or {@code sized n}.
 *
 * <p>An input for a part has one row of each special shape, and fills up with rows of mixed signs. Half of those lean
 * negative, because a row with a large positive sum is usually taken in a move or two. A sized input gives every row n
 * numbers, even beyond the limits, so that running times can be measured.
 */
public final class Generator {
    private static final int TESTS = 20;
    private static final int MOST_DRILL_TESTS = 3;
    private static final int MAX_AMOUNT = 1_000_000;

    private final SplittableRandom random;
    private final List<String> tests = new ArrayList<>();

    private Generator(long seed) {
        random = new SplittableRandom(seed);
    }

    public static void main(String[] args) {
        Generator generator = new Generator(Long.parseLong(args[0]));
        switch (args[1]) {
            case "small" -> generator.part(100);
            case "large" -> generator.part(2000);
            case "drill" -> generator.drill();
            case "sized" -> generator.sized(Integer.parseInt(args[2]));
            default -> throw new IllegalArgumentException("unknown kind of input: " + args[1]);
        }
        generator.printShuffled();
    }

    private void part(int maxLength) {
        add(1, -MAX_AMOUNT, -1);
        add(2, -MAX_AMOUNT, MAX_AMOUNT);
        add(between(3, 20), -MAX_AMOUNT, MAX_AMOUNT);
        // Many zeros and ties.
        add(between(maxLength / 2, maxLength), -2, 1);
        // Nothing but bills, and nearly the largest possible sum.
        add(between(maxLength / 2, maxLength), -MAX_AMOUNT, -1);
        add(maxLength, MAX_AMOUNT - 1000, MAX_AMOUNT);
        add(maxLength, -MAX_AMOUNT, MAX_AMOUNT);
        add(maxLength, -MAX_AMOUNT, MAX_AMOUNT / 2);
        while (tests.size() < TESTS) {
            int length = coin() ? between(maxLength / 2, maxLength) : between(10, maxLength / 2);
            add(length, -MAX_AMOUNT, coin() ? MAX_AMOUNT : MAX_AMOUNT / 2);
        }
    }

    private void drill() {
        int count = 1 + random.nextInt(MOST_DRILL_TESTS);
        while (tests.size() < count) {
            add(between(1, 6), -9, 9);
        }
    }

    private void sized(int length) {
        while (tests.size() < TESTS) {
            add(length, -99, 99);
        }
    }

    private void add(int length, int min, int max) {
        StringBuilder test = new StringBuilder().append(length);
        for (int i = 0; i < length; i++) {
            test.append(i == 0 ? '\n' : ' ').append(between(min, max));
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

    /** Both ends are included. Built on the plain nextLong, since the bounded methods may change between JDKs. */
    private int between(int low, int high) {
        return low + Math.floorMod(random.nextLong(), high - low + 1);
    }

    private boolean coin() {
        return random.nextLong() < 0;
    }
}
