import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Writes one input. The arguments are a seed and then {@code main} or {@code drill}.
 *
 * <p>A long row of arbitrary digits nearly always has an opening move, so most rows are drawn from only some of the
 * digits. A coin decides the outcome of each row, and rows are drawn until one has it.
 */
public final class Generator {
    private static final int TESTS = 200;
    private static final int MOST_DRILL_TESTS = 3;
    private static final int MAX_LENGTH = 1000;
    private static final String[] ALPHABETS = {
        "123456789", "123456789", "456789", "369", "147", "258", "134679", "235689", "124578"
    };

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
        for (int digit = 1; digit <= 9; digit++) {
            tests.add(Integer.toString(digit));
        }
        // No opening move.
        tests.add(row(2, "147"));
        tests.add(row(MAX_LENGTH - 2, "258"));
        // The longest game.
        tests.add(row(MAX_LENGTH, "369"));
        while (tests.size() < TESTS) {
            switch (between(0, 3)) {
                case 0 -> addEitherOutcome(2, 10);
                case 1 -> addEitherOutcome(MAX_LENGTH - 10, MAX_LENGTH);
                default -> addEitherOutcome(11, 200);
            }
        }
    }

    private void drill() {
        int count = 1 + random.nextInt(MOST_DRILL_TESTS);
        while (tests.size() < count) {
            addEitherOutcome(1, 6);
        }
    }

    private void addEitherOutcome(int minLength, int maxLength) {
        boolean wanted = coin();
        String row;
        do {
            row = row(between(minLength, maxLength), ALPHABETS[between(0, ALPHABETS.length - 1)]);
        } while (firstWins(row) != wanted);
        tests.add(row);
    }

    private String row(int length, String alphabet) {
        char[] digits = new char[length];
        for (int i = 0; i < length; i++) {
            digits[i] = alphabet.charAt(between(0, alphabet.length() - 1));
        }
        return new String(digits);
    }

    private static boolean firstWins(String digits) {
        int[] withRemainder = new int[3];
        int sum = 0;
        for (int i = 0; i < digits.length(); i++) {
            int digit = digits.charAt(i) - '0';
            withRemainder[digit % 3]++;
            sum += digit;
        }
        if (sum % 3 == 0) {
            return withRemainder[0] % 2 == 1;
        }
        return withRemainder[sum % 3] > 0 && withRemainder[0] % 2 == 0;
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
