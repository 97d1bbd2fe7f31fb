package dev.umpire.standings.board;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.Optional;
import java.util.Set;

/** Keeps the hash of a table's state, and which rows have changed since each recent state. */
final class ChangeLog {
    private record Entry(long stateBefore, long participantId) {}

    private static final int LONGEST = 8192;

    private final Deque<Entry> newestFirst = new ArrayDeque<>();

    /** The sum of the rows' fingerprints, which does not depend on the order of the changes. */
    private long state;

    String state() {
        return HexFormat.of().toHexDigits(state);
    }

    /** Records a change to a participant's row. The fingerprint of an absent row is 0. */
    void add(long participantId, long before, long after) {
        newestFirst.addFirst(new Entry(state, participantId));
        if (newestFirst.size() > LONGEST) {
            newestFirst.removeLast();
        }
        state += after - before;
    }

    /** Forgets the earlier states, after a change that cannot be sent as a list of changed rows. */
    void forget() {
        newestFirst.clear();
    }

    /** Returns the participants whose rows changed since a state, or nothing if that state is unknown. */
    Optional<Set<Long>> since(String earlier) {
        if (earlier.length() != 16 || !earlier.chars().allMatch(HexFormat::isHexDigit)) {
            return Optional.empty();
        }
        long wanted = HexFormat.fromHexDigitsToLong(earlier);
        Set<Long> changed = new HashSet<>();
        if (wanted == state) {
            return Optional.of(changed);
        }
        // Consecutive entries can have the same state, since a first solver's mark moves without changing a
        // fingerprint.
        boolean found = false;
        for (Entry entry : newestFirst) {
            if (found && entry.stateBefore() != wanted) {
                break;
            }
            found = entry.stateBefore() == wanted;
            changed.add(entry.participantId());
        }
        return found ? Optional.of(changed) : Optional.empty();
    }
}
