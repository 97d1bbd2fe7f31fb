package dev.umpire.run.fault;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.Set;

/**
 * Gives the results of Java's own operators, and reports each place where one overflows. It is copied beside the
 * program's classes, so it uses nothing but the JDK.
 */
public final class JavaArithmetic {
    private static final int MOST_REPORTS = 10;
    private static final PrintStream REPORTS = System.err;
    private static final Set<String> REPORTED = new HashSet<>();

    private JavaArithmetic() {}

    public static int add(int left, int right, String place) {
        return narrow((long) left + right, place);
    }

    public static long add(long left, long right, String place) {
        long sum = left + right;
        return checked(sum, ((left ^ sum) & (right ^ sum)) < 0, place);
    }

    public static int subtract(int left, int right, String place) {
        return narrow((long) left - right, place);
    }

    public static long subtract(long left, long right, String place) {
        long difference = left - right;
        return checked(difference, ((left ^ right) & (left ^ difference)) < 0, place);
    }

    public static int multiply(int left, int right, String place) {
        return narrow((long) left * right, place);
    }

    public static long multiply(long left, long right, String place) {
        long product = left * right;
        return checked(product, Math.multiplyHigh(left, right) != product >> (Long.SIZE - 1), place);
    }

    public static int narrow(long value, String place) {
        if ((int) value != value) {
            report("OVERFLOW_32", place);
        }
        return (int) value;
    }

    private static long checked(long result, boolean overflowed, String place) {
        if (overflowed) {
            report("OVERFLOW_64", place);
        }
        return result;
    }

    private static synchronized void report(String fault, String place) {
        if (REPORTED.size() < MOST_REPORTS && REPORTED.add(place)) {
            // Only the end of a long standard error is kept, so the program may not add to it from here on.
            System.setErr(new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8));
            REPORTS.println(String.join(" ", "\nchecked", fault, place));
        }
    }
}
