import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.StringTokenizer;

/**
 * Accepts any winning move. The arguments are the input file, the jury's answer file and the feedback directory; the
 * output to judge comes on standard input. Exits with 42 to accept and 43 to reject.
 *
 * <p>The jury's answer goes through the same check first. If it fails, the package is at fault and not the student, so
 * the exit code is neither of the two.
 *
 * <p>Students read teammessage.txt, so it must not give answers away. A false claim to win, a false claim to lose and a
 * legal move that does not win all get the same words; the other messages follow from the input and the output's form
 * alone. Only judgemessage.txt says more. Neither repeats any of the output's bytes.
 */
public final class Validate {
    private static final int ACCEPTED = 42;
    private static final int WRONG_ANSWER = 43;
    private static final int JUDGE_ERROR = 1;

    public static void main(String[] args) throws IOException {
        long[][] tests = readTests(Path.of(args[0]));
        Path feedback = Path.of(args[2]);
        try (InputStream answer = new FileInputStream(args[1])) {
            check(tests, new Tokens(answer));
        } catch (Rejection rejection) {
            String message = "The jury's answer is wrong. " + rejection.forStaff();
            Files.writeString(feedback.resolve("judgemessage.txt"), message + "\n");
            System.err.println(message);
            System.exit(JUDGE_ERROR);
        }
        try {
            check(tests, new Tokens(System.in));
        } catch (Rejection rejection) {
            Files.writeString(feedback.resolve("teammessage.txt"), rejection.getMessage() + "\n");
            Files.writeString(feedback.resolve("judgemessage.txt"), rejection.forStaff() + "\n");
            System.exit(WRONG_ANSWER);
        }
        System.exit(ACCEPTED);
    }

    private static long[][] readTests(Path input) throws IOException {
        StringTokenizer tokens = new StringTokenizer(Files.readString(input));
        long[][] tests = new long[Integer.parseInt(tokens.nextToken())][];
        for (int test = 0; test < tests.length; test++) {
            tests[test] = new long[Integer.parseInt(tokens.nextToken())];
            for (int pile = 0; pile < tests[test].length; pile++) {
                tests[test][pile] = Long.parseLong(tokens.nextToken());
            }
        }
        return tests;
    }

    private static void check(long[][] tests, Tokens output) throws IOException, Rejection {
        for (int i = 0; i < tests.length; i++) {
            checkTest(i + 1, tests[i], output);
        }
        if (output.next() != null) {
            throw new Rejection("The output is too long: it goes on after the answer to the last test.", "");
        }
    }

    private static void checkTest(int test, long[] piles, Tokens output) throws IOException, Rejection {
        long nimSum = 0;
        for (long pile : piles) {
            nimSum ^= pile;
        }
        String word = nextToken(test, output);
        if (word.equals("LOSE")) {
            if (nimSum != 0) {
                throw wrong(test, "There is a winning move: the nim-sum is " + nimSum + ".");
            }
            return;
        }
        if (!word.equals("WIN")) {
            throw malformed(test, "the answer does not start with one of the two words from the statement");
        }
        long pile = positive(nextToken(test, output));
        if (pile == 0 || pile > piles.length) {
            throw malformed(test, "the move does not name one of the piles");
        }
        long before = piles[(int) pile - 1];
        long taken = positive(nextToken(test, output));
        if (taken == 0 || taken > before) {
            throw malformed(test, "the amount must be a plain number, from one stone up to the whole pile");
        }
        long nimSumAfter = nimSum ^ before ^ (before - taken);
        if (nimSumAfter != 0) {
            throw wrong(test, "The move takes the nim-sum from " + nimSum + " to " + nimSumAfter + ", not to 0.");
        }
    }

    private static String nextToken(int test, Tokens output) throws IOException, Rejection {
        String token = output.next();
        if (token == null) {
            throw new Rejection("The output is too short: it ends before test " + test + " is answered.", "");
        }
        return token;
    }

    /** The value of a positive integer written without a sign or leading zeros, or 0 for any other token. */
    private static long positive(String token) {
        if (token.charAt(0) < '1' || token.charAt(0) > '9') {
            return 0;
        }
        try {
            return Long.parseLong(token);
        } catch (NumberFormatException notALong) {
            return 0;
        }
    }

    private static Rejection wrong(int test, String detail) {
        return new Rejection("The output goes wrong at test " + test + ".", detail);
    }

    private static Rejection malformed(int test, String reason) {
        return new Rejection("The output goes wrong at test " + test + ": " + reason + ".", "");
    }

    /** Why an output is rejected. The message is for the student, and the detail is for staff only. */
    private static final class Rejection extends Exception {
        private static final long serialVersionUID = 1L;

        private final String detail;

        private Rejection(String message, String detail) {
            super(message);
            this.detail = detail;
        }

        private String forStaff() {
            return detail.isEmpty() ? getMessage() : getMessage() + " " + detail;
        }
    }

    /** Splits bytes at the default validator's whitespace and folds ASCII letters to upper case, in fixed memory. */
    private static final class Tokens {
        /** Longer than any valid token, so that a token which is cut off here is always rejected. */
        private static final int MAX_LENGTH = 32;

        private final InputStream in;
        private final byte[] buffer = new byte[1 << 16];
        private int position;
        private int length;

        private Tokens(InputStream in) {
            this.in = in;
        }

        /** The next token, or null at the end. */
        private String next() throws IOException {
            int c = read();
            while (isSpace(c)) {
                c = read();
            }
            StringBuilder token = new StringBuilder();
            while (c != -1 && !isSpace(c) && token.length() < MAX_LENGTH) {
                token.append((char) (c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c));
                c = read();
            }
            return token.length() == 0 ? null : token.toString();
        }

        private int read() throws IOException {
            if (position >= length) {
                length = in.read(buffer);
                position = 0;
            }
            return position < length ? buffer[position++] & 0xff : -1;
        }

        private static boolean isSpace(int c) {
            return c == ' ' || (c >= '\t' && c <= '\r');
        }
    }
}
