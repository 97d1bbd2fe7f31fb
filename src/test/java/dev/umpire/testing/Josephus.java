package dev.umpire.testing;

import java.util.regex.Pattern;

/** Solves the bundled problem as a student would, without the package's programs. */
public final class Josephus {
    private Josephus() {}

    public static String solve(String input) {
        long[] numbers = Pattern.compile("\\s+")
                .splitAsStream(input.strip())
                .mapToLong(Long::parseLong)
                .toArray();
        StringBuilder output = new StringBuilder();
        for (int test = 0; test < numbers[0]; test++) {
            long winner = 0;
            for (long people = 2; people <= numbers[1 + 2 * test]; people++) {
                winner = (winner + numbers[2 + 2 * test]) % people;
            }
            output.append(winner + 1).append('\n');
        }
        return output.toString();
    }
}
