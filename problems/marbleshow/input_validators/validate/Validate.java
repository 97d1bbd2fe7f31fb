import java.io.IOException;
import java.nio.charset.StandardCharsets;

/** Checks the input on standard input. Exits with 42 if it is valid; otherwise prints the reason and exits with 43. */
public final class Validate {
    public static void main(String[] args) throws IOException {
        String input = new String(System.in.readAllBytes(), StandardCharsets.US_ASCII);
        int marbles = input.matches("[1-9]\\d{0,2}\n") ? Integer.parseInt(input.strip()) : 0;
        if (marbles < 2 || marbles > 200) {
            System.err.println("expected one line with an integer from 2 to 200");
            System.exit(43);
        }
        System.exit(42);
    }
}
