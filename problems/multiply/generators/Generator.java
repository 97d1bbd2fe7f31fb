import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Writes one input. The arguments are a seed and then {@code main} or {@code drill}.
 *
 * <p>The winner changes at each of 9, 18, 162, 324 and so on. An input for the part has the limits on both sides of
 * every such step, and fills up from the bands between the steps. Each band is equally likely, which balances the
 * winners.
 */
public final class Generator {
    private static final int TESTS = 1000;
    private static final int MOST_DRILL_TESTS = 3;
    private static final long MAX_LIMIT = 1_000_000_000_000_000_000L;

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
        List<Long> starts = bandStarts(MAX_LIMIT);
        add(1);
        add(MAX_LIMIT);
        for (long start : starts.subList(1, starts.size() - 1)) {
            add(start - 1);
            add(start);
            add(start + 1);
        }
        while (tests.size() < TESTS) {
            int band = between(0, starts.size() - 2);
            add(betweenLong(starts.get(band), starts.get(band + 1) - 1));
        }
    }

    private void drill() {
        List<Long> starts = bandStarts(400);
        int count = 1 + random.nextInt(MOST_DRILL_TESTS);
        while (tests.size() < count) {
            int band = between(0, starts.size() - 2);
            long first = starts.get(band);
            long last = starts.get(band + 1) - 1;
            if (between(0, 2) == 0) {
                add(coin() ? first : last);
            } else {
                add(betweenLong(first, last));
            }
        }
    }

    /** The first limit of each band with one winner, followed by max + 1. */
    private static List<Long> bandStarts(long max) {
        List<Long> starts = new ArrayList<>();
        long start = 1;
        while (start <= max) {
            starts.add(start);
            start *= starts.size() % 2 == 1 ? 9 : 2;
        }
        starts.add(max + 1);
        return starts;
    }

    private void add(long limit) {
        tests.add(Long.toString(limit));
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
