package dev.umpire.scoring;

/**
 * The sort key of a tally. It holds primitives, because each page needs dozens of comparisons.
 *
 * @param gain hundredths of points, or problems solved; higher is better here, and lower in the other fields
 * @param reachedMicros when the score was reached, which orders the rows that share a rank
 */
public record Merit(long gain, long penalty, long lastMinute, long reachedMicros) {
    /** Orders the better one first. Equal ones share a rank. */
    public int compareRank(Merit other) {
        if (gain != other.gain) {
            return Long.compare(other.gain, gain);
        }
        return penalty != other.penalty
                ? Long.compare(penalty, other.penalty)
                : Long.compare(lastMinute, other.lastMinute);
    }

    /** Orders the rows that share a rank. Any remaining tie is broken by name. */
    public int compareWithinRank(Merit other) {
        return Long.compare(reachedMicros, other.reachedMicros);
    }
}
