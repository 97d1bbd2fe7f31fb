package dev.umpire.judge.mistake;

/** A way in which a right number comes out wrong. Where several explain an output, the first is named. */
public enum NumberSlip {
    OVERFLOW_32(
            "The wrong numbers are the right ones after an overflow of 32 bits. Use a signed 64-bit type, such as long long in C and C++ or long in Java, also for the values on the way."),
    OVERFLOW_64(
            "The wrong numbers are the right ones after an overflow of 64 bits. Use a type that can hold them, such as BigInteger in Java or the integers of Python."),
    TOO_FEW_DIGITS(
            "The numbers are right as far as they go, but have too few digits. Compute and print them with the precision that the statement asks for, and without an exponent."),
    SINGLE_PRECISION(
            "The numbers are close, but have lost precision: a float keeps only about seven digits. Use double, or integers for whole numbers."),
    DOUBLE_PRECISION(
            "The numbers are close, but have lost precision: a double keeps only about sixteen digits. Keep large whole numbers in integers, also when you divide or take a power.");

    private final String hint;

    NumberSlip(String hint) {
        this.hint = hint;
    }

    public String hint() {
        return hint;
    }
}
