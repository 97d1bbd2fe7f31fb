package umpire;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Function;

/**
 * Helps to write a checker, whose {@code main} calls {@link #run}. The checker follows the ICPC protocol, so it runs on
 * any judge that has this package beside it.
 */
public final class Judge {
    /** Reads the three texts, and rejects the output if it is wrong. */
    public interface Check {
        void check(Text input, Text answer, Text output);
    }

    private static final int ACCEPTS = 42;
    private static final int REJECTS = 43;
    private static final int FAULT = 3;

    /** The test that {@link Text#tests} has reached, or 0. */
    static int test;

    private static Path feedback;
    private static Text answer;
    private static Text output;

    private Judge() {}

    /** Calls the check, and accepts the output if that returns and has read all of it. */
    public static void run(String[] arguments, Check check) {
        if (arguments.length < 3) {
            throw fault("Call this with INPUT ANSWER FEEDBACK_DIR, and the output on standard input.");
        }
        try {
            feedback = Path.of(arguments[2]);
            answer = new Text("answer", Files.readAllBytes(Path.of(arguments[1])));
            output = new Text("output", System.in.readAllBytes());
            check.check(new Text("input", Files.readAllBytes(Path.of(arguments[0]))), answer, output);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        output.requireEnd();
        System.exit(ACCEPTS);
    }

    /** Reads the answer and the output, which must give as little. Null stands for no solution. */
    public static <T extends Comparable<T>> void minimize(Function<Text, T> read) {
        optimize(read.apply(answer), read.apply(output), -1);
    }

    /** Reads the answer and the output, which must give as much. Null stands for no solution. */
    public static <T extends Comparable<T>> void maximize(Function<Text, T> read) {
        optimize(read.apply(answer), read.apply(output), 1);
    }

    /** Reads the answer and the output, which must give the same. */
    public static void agree(Function<Text, ?> read) {
        requireSame(read.apply(answer), read.apply(output));
    }

    /** Minimizes to within an absolute or relative tolerance. */
    public static void minimize(Function<Text, Double> read, double tolerance) {
        Double expected = read.apply(answer);
        optimize(expected, snap(read.apply(output), expected, tolerance), -1);
    }

    /** Maximizes to within an absolute or relative tolerance. */
    public static void maximize(Function<Text, Double> read, double tolerance) {
        Double expected = read.apply(answer);
        optimize(expected, snap(read.apply(output), expected, tolerance), 1);
    }

    /** Requires the same number, to within an absolute or relative tolerance. */
    public static void agree(Function<Text, Double> read, double tolerance) {
        Double expected = read.apply(answer);
        requireSame(expected, snap(read.apply(output), expected, tolerance));
    }

    /** Gives the expected number in place of one that is close enough. */
    private static Double snap(Double found, Double expected, double tolerance) {
        boolean close = found != null
                && expected != null
                && Math.abs(found - expected) <= tolerance * Math.max(1, Math.abs(expected));
        return close ? expected : found;
    }

    private static <T extends Comparable<T>> void optimize(T expected, T found, int direction) {
        int gain = expected == null || found == null
                ? Boolean.compare(found != null, expected != null)
                : direction * Integer.signum(found.compareTo(expected));
        // A NaN compares as the largest number, and is no better than any.
        if (gain > 0 && !Double.valueOf(Double.NaN).equals(found)) {
            throw fault("The output is better than the answer" + (test > 0 ? " in test " + test : "") + ". "
                    + both(expected, found));
        } else if (gain != 0) {
            throw fail(output, output.place(), "A better result is possible.", both(expected, found));
        }
    }

    private static void requireSame(Object expected, Object found) {
        if (!Objects.deepEquals(expected, found)) {
            throw fail(output, output.place(), "This is not the right result.", both(expected, found));
        }
    }

    private static String both(Object expected, Object found) {
        return String.format("The answer gives %.200s, and the output %.200s.", expected, found);
    }

    /** Ends the checker, with the detail for staff alone. It has a result only so that callers can throw it. */
    static Error fail(Text text, String place, String message, String detail) {
        String where = test == 0 ? place : "test " + test + (place.isEmpty() ? "" : ", " + place);
        String whole = "The " + text.name + " is wrong" + (where.isEmpty() ? "" : " at " + where) + ". " + message;
        if (text != output) {
            throw fault(whole + " " + detail);
        }
        write("teammessage.txt", whole);
        write("judgemessage.txt", whole + " " + detail);
        return exit(REJECTS);
    }

    private static void write(String name, String message) {
        try {
            Files.write(feedback.resolve(name), (message.strip() + "\n").getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Error fault(String message) {
        System.err.println(message.strip());
        return exit(FAULT);
    }

    private static Error exit(int code) {
        System.exit(code);
        return new AssertionError("The checker has ended");
    }
}
