package dev.umpire.run.fault;

/** What can go wrong inside a program, in any language. */
public enum Fault {
    DEEP_RECURSION(
            "The recursion goes too deep",
            "Check that it always reaches its base case. If it does, use a loop with a stack of your own."),
    INDEX(
            "The program uses an index that is out of bounds",
            "Check the size of the array, list or string, and the first and last index that you use."),
    EMPTY("The program takes an element from an empty collection", "Check first that there is one."),
    MISSING_KEY("The program crashes on a key that is not in its map or set", "Check first that it is there."),
    DIVISION_BY_ZERO("The program crashes on a division by zero", "Taking a remainder is a division too."),
    BAD_MEMORY(
            "The program crashes by using memory that is not its own",
            "Look for an index out of bounds, or a pointer or iterator that is not valid."),
    NULL("The program crashes by using a null value", "Check that it was given a value before."),
    BAD_SIZE(
            "The program crashes by asking for an array of a negative or impossible size", "Check how it is computed."),
    MISSING_RETURN("A function ends without returning its value", "Give every path through it a return statement."),
    ASSERTION("The program crashes on an assertion that fails", "What it assumes does not hold for every input."),
    END_OF_INPUT(
            "The program crashes by reading more than the line or the input holds",
            "Compare what it reads with the input's format."),
    NOT_A_NUMBER(
            "The program crashes on text that is not the kind of number it expects",
            "Compare what it reads with the input's format."),
    NUMBER_TOO_LARGE("The program crashes on a number that overflows its type", "Use a wider type."),
    UNPACKING(
            "The program crashes by unpacking more or fewer values than there are",
            "If they come from a line of the input, compare it with the input's format."),
    WRONG_TYPE("The program crashes on a value of the wrong type", "Check what each value there can be."),
    UNDEFINED_NAME(
            "The program crashes on a name that has no value",
            "Check its spelling, and that every path gives it a value first."),
    MISSING_FILE(
            "The program crashes by opening a file that is not there",
            "Read standard input, and write standard output."),
    MISSING_MODULE("The program crashes on an import that the judge does not have", "Use the standard library."),
    CHANGED_IN_LOOP(
            "The program crashes because a collection changes while a loop goes through it", "Loop over a copy."),
    EXCEPTION("The program crashes on an exception that nothing catches", "Check what can fail there."),
    ABORT("The program crashes by aborting", "It calls abort, or a library found its own data damaged."),
    EXIT_CODE(
            "The program ends with an exit code other than zero",
            "That counts as a crash whatever it printed, so return zero from main, and pass zero to exit."),
    OVERFLOW_32(
            "A value overflows 32 bits",
            "Keep it in a 64-bit type, such as long long in C and C++ or long in Java, and convert before you compute."),
    OVERFLOW_64(
            "A value overflows 64 bits",
            "Keep it smaller, as by dividing or taking the remainder earlier, or use a wider type."),
    UNKNOWN("The program crashes", "Look for an operation whose result the language does not define.");

    private final String what;
    private final String advice;

    Fault(String what, String advice) {
        this.what = what;
        this.advice = advice;
    }

    /** Says it to the program's author. The line is 0 if it is unknown. */
    public String sentence(int line) {
        return sentence("", line);
    }

    /** Also names the line's file, unless that is empty. */
    public String sentence(String file, int line) {
        return what + (line == 0 ? "" : ", at line " + line + (file.isEmpty() ? "" : " of " + file)) + ". " + advice;
    }
}
