package dev.umpire.compare;

/** What an output may give in another order than the answer does. */
public enum Order {
    /** Nothing. */
    FIXED,
    /** Its lines, each of which keeps the order of its tokens. */
    LINES,
    /** Its tokens, whichever line they are on. */
    TOKENS,
    /** The tokens of each line, while the lines keep their order. */
    WITHIN_LINES
}
