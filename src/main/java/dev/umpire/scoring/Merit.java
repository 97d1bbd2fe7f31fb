package dev.umpire.scoring;

/**
 * What a tally is ranked by, as plain numbers, since a page compares dozens of them.
 *
 * @param gain hundredths of points, or problems solved; more is better, and for the rest less
 * @param reachedMicros orders those of one rank
 */
public record Merit(long gain, long penalty, long lastMinute, long reachedMicros) {
    /** The better comes first, and equals share a rank. */
    public int compareRank(Merit other) {
        if (gain != other.gain) {
            return Long.compare(other.gain, gain);
        }
        return penalty != other.penalty
                ? Long.compare(penalty, other.penalty)
                : Long.compare(lastMinute, other.lastMinute);
    }

    /** The order within a rank, before that of the names. */
    public int compareWithinRank(Merit other) {
        return Long.compare(reachedMicros, other.reachedMicros);
    }
}
