import java.io.IOException;
import java.nio.charset.StandardCharsets;

/**
 * Checks the input on standard input, byte for byte. Exits with 42 if it is valid; otherwise prints the reason and
 * exits with 43. The argument {@code small} narrows the limits to those of that part.
 */
public final class Validate {
    private static final int VALID = 42;
    private static final int INVALID = 43;

    private final byte[] input;
    private int position;
    private int line = 1;

    private Validate(byte[] input) {
        this.input = input;
    }

    public static void main(String[] args) throws IOException {
        boolean small = args.length == 1 && args[0].equals("small");
        if (args.length > 0 && !small) {
            throw new IllegalArgumentException("the only known argument is: small");
        }
        new Validate(System.in.readAllBytes()).check(small);
        System.exit(VALID);
    }

    private void check(boolean small) {
        long tests = integer("T", 1, 10);
        newline();
        for (int test = 0; test < tests; test++) {
            integer("N", 1, small ? 1000 : 100_000);
            newline();
            integer("K", 1, small ? 1000 : 1_000_000_000);
            newline();
        }
        require(position == input.length, "expected the end of the input");
    }

    /** Reads an integer in its shortest form: no plus sign, no leading zero and no negative zero. */
    private long integer(String name, long min, long max) {
        int start = position;
        while (peek() == '-' || (peek() >= '0' && peek() <= '9')) {
            position++;
        }
        String text = new String(input, start, position - start, StandardCharsets.US_ASCII);
        if (!isPlainInteger(text, min, max)) {
            reject(name + " must be a plain integer from " + min + " to " + max);
        }
        return Long.parseLong(text);
    }

    private static boolean isPlainInteger(String text, long min, long max) {
        try {
            long value = Long.parseLong(text);
            return value >= min && value <= max && text.equals(Long.toString(value));
        } catch (NumberFormatException notALong) {
            return false;
        }
    }

    private void newline() {
        require(peek() == '\n', "expected a line feed");
        position++;
        line++;
    }

    /** The next byte, or -1 at the end of the input. */
    private int peek() {
        return position < input.length ? input[position] & 0xff : -1;
    }

    private void require(boolean condition, String reason) {
        if (!condition) {
            reject(reason);
        }
    }

    private void reject(String reason) {
        System.err.println("line " + line + ": " + reason);
        System.exit(INVALID);
    }
}
