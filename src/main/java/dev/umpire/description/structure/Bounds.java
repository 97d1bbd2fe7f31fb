package dev.umpire.description.structure;

/** The stated limits of a description, and of the inputs that it describes. */
public final class Bounds {
    /** Of the layout's lines, of its names, and of the rules. */
    public static final int MOST_LINES = 100;

    public static final int LONGEST_LINE = 500;
    public static final int DEEPEST_BLOCK = 8;
    public static final int DEEPEST_BRACKET = 20;
    public static final int MOST_DIGITS = 10_000;
    public static final int MOST_DECIMALS = 30;

    /** Of an array's values, a repeat's rounds and a word's letters. */
    public static final int MOST_ITEMS = 10_000_000;

    /** Of a graph's vertices, and of the values that must all be kept in memory for a rule. */
    public static final int MOST_KEPT = 2_000_000;

    public static final int LARGEST_TEST_BYTES = 32 << 20;

    private Bounds() {}
}
