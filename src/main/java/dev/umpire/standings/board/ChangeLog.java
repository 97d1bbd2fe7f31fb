package dev.umpire.standings.board;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.Optional;
import java.util.Set;

/** Names a table's state, and remembers which rows led to it from the recent ones. */
final class ChangeLog {
    private record Entry(long stateBefore, long accountId) {}

    private static final int LONGEST = 8192;

    private final Deque<Entry> newestFirst = new ArrayDeque<>();

    /** The sum of the rows' fingerprints, which does not depend on the order in which they came about. */
    private long state;

    String state() {
        return HexFormat.of().toHexDigits(state);
    }

    /** Notes that an account's row looks different; a fingerprint is 0 for no row. */
    void add(long accountId, long before, long after) {
        newestFirst.addFirst(new Entry(state, accountId));
        if (newestFirst.size() > LONGEST) {
            newestFirst.removeLast();
        }
        state += after - before;
    }

    /** After a change that a list of rows cannot convey. */
    void forget() {
        newestFirst.clear();
    }

    /** The accounts whose rows have changed since; empty when that state is not known here. */
    Optional<Set<Long>> since(String earlier) {
        if (earlier.length() != 16 || !earlier.chars().allMatch(HexFormat::isHexDigit)) {
            return Optional.empty();
        }
        long wanted = HexFormat.fromHexDigitsToLong(earlier);
        Set<Long> changed = new HashSet<>();
        if (wanted == state) {
            return Optional.of(changed);
        }
        // Several entries in a row may follow one state: a first solver's mark moves without a change of fingerprint.
        boolean found = false;
        for (Entry entry : newestFirst) {
            if (found && entry.stateBefore() != wanted) {
                break;
            }
            found = entry.stateBefore() == wanted;
            changed.add(entry.accountId());
        }
        return found ? Optional.of(changed) : Optional.empty();
    }
}
