package dev.umpire.scoring;

/** A problem within a contest, by their ids. */
public record Slot(long contest, long problem) {
    /** Stands for the contest of whatever is sent outside contests. */
    public static final long NO_CONTEST = 0;
}
