import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Writes one input. The arguments are a seed and then {@code small}, {@code large} or {@code drill}.
 *
 * <p>Most jars are won by the first player, so a coin decides the outcome of each test, and the number of marbles is
 * then lowered to the nearest one with that outcome.
 */
public final class Generator {
    private static final int TESTS = 200;
    private static final int MOST_DRILL_TESTS = 3;
    private static final int MAX_AMOUNT = 50;
    private static final int[] CLASSIC = {2, 3, 5};

    private final SplittableRandom random;
    private final List<String> tests = new ArrayList<>();

    private Generator(long seed) {
        random = new SplittableRandom(seed);
    }

    public static void main(String[] args) {
        Generator generator = new Generator(Long.parseLong(args[0]));
        switch (args[1]) {
            case "small" -> generator.small();
            case "large" -> generator.large();
            case "drill" -> generator.drill();
            default -> throw new IllegalArgumentException("unknown kind of input: " + args[1]);
        }
        generator.printShuffled();
    }

    private void small() {
        for (int marbles = 1; marbles <= 8; marbles++) {
            add(marbles, CLASSIC);
        }
        add(1000, CLASSIC);
        while (tests.size() < TESTS) {
            addEitherOutcome(between(9, 1000), CLASSIC);
        }
    }

    private void large() {
        add(1, 1);
        add(MAX_AMOUNT - 1, MAX_AMOUNT);
        add(MAX_AMOUNT, MAX_AMOUNT);
        add(100_000, 1);
        add(100_000, CLASSIC);
        add(100_000, amounts(10, MAX_AMOUNT));
        while (tests.size() < TESTS) {
            int atMost = between(0, 3) == 0 ? between(1, 300) : between(50_000, 100_000);
            addEitherOutcome(atMost, amounts(between(1, 10), between(0, 3) == 0 ? 12 : MAX_AMOUNT));
        }
    }

    private void drill() {
        int count = 1 + random.nextInt(MOST_DRILL_TESTS);
        while (tests.size() < count) {
            addEitherOutcome(between(1, 20), between(0, 2) == 0 ? CLASSIC : amounts(between(1, 3), 7));
        }
    }

    /** Different amounts from 1 to max, in increasing order. */
    private int[] amounts(int count, int max) {
        int[] amounts = new int[count];
        int chosen = 0;
        for (int amount = 1; chosen < count; amount++) {
            if (between(amount, max) - amount < count - chosen) {
                amounts[chosen++] = amount;
            }
        }
        return amounts;
    }

    /** Adds the largest jar up to atMost that has a randomly chosen outcome, or atMost itself if none has. */
    private void addEitherOutcome(int atMost, int[] amounts) {
        long moves = 0;
        for (int amount : amounts) {
            moves |= 1L << amount;
        }
        // Bit d ends up saying whether the jar of atMost - d marbles is lost. No outcome lasts longer than 50 jars.
        long lost = 0;
        for (int count = 0; count <= atMost; count++) {
            lost <<= 1;
            if ((lost & moves) == 0) {
                lost |= 1;
            }
        }
        int marbles = atMost - Long.numberOfTrailingZeros(coin() ? lost : ~lost);
        add(marbles >= 1 ? marbles : atMost, amounts);
    }

    private void add(int marbles, int... amounts) {
        StringBuilder test = new StringBuilder().append(marbles).append(' ').append(amounts.length);
        for (int amount : amounts) {
            test.append(' ').append(amount);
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
