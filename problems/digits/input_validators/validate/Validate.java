import java.io.IOException;
import java.nio.charset.StandardCharsets;

/**
 * Checks the input on standard input, byte for byte. Exits with 42 if it is valid; otherwise prints the reason and
 * exits with 43.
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
        new Validate(System.in.readAllBytes()).check();
        System.exit(VALID);
    }

    private void check() {
        long tests = integer("T", 1, 200);
        newline();
        for (int test = 0; test < tests; test++) {
            int start = position;
            while (peek() >= '1' && peek() <= '9') {
                position++;
            }
            require(position > start && position - start <= 1000, "a row must have 1 to 1000 digits, each from 1 to 9");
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
