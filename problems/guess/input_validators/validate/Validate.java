import java.io.IOException;
import java.nio.charset.StandardCharsets;

/** Checks the input on standard input. Exits with 42 if it is valid; otherwise prints the reason and exits with 43. */
public final class Validate {
    public static void main(String[] args) throws IOException {
        String input = new String(System.in.readAllBytes(), StandardCharsets.US_ASCII);
        require(input.matches("([1-9]\\d{0,9} ){2}[1-9]\\d?\n"), "expected one line with n, m and x");
        String[] numbers = input.strip().split(" ");
        long size = Long.parseLong(numbers[1]) - Long.parseLong(numbers[0]) + 1;
        int guesses = Integer.parseInt(numbers[2]);
        boolean small = args.length > 0 && args[0].equals("small");
        require(
                size >= 1 && Long.parseLong(numbers[1]) <= (small ? 1000 : 1_000_000_000),
                "the range is out of bounds");
        require(guesses <= (small ? 7 : 29), "x is too large");
        require(guesses == Long.toBinaryString(size).length(), "x must be the least number of guesses that is enough");
        System.exit(42);
    }

    private static void require(boolean condition, String reason) {
        if (!condition) {
            System.err.println(reason);
            System.exit(43);
        }
    }
}
