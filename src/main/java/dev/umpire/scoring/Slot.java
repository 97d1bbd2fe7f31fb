package dev.umpire.scoring;

/** A problem within a contest, by their ids. */
public record Slot(long contest, long problem) {
    /** The contest id of practice, which is all work outside contests. */
    public static final long NO_CONTEST = 0;
}
