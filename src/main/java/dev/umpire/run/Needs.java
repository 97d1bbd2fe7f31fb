package dev.umpire.run;

/**
 * What a program takes besides its command.
 *
 * @param runtimeBytes memory for its language's runtime, which comes on top of the limit
 * @param staticBytes memory that it reserves before it starts
 * @param editsFiles whether the files in its working folder must be copies, which it can change
 */
public record Needs(long runtimeBytes, long staticBytes, boolean editsFiles) {
    public static final Needs NONE = new Needs(0, 0, false);
}
