package dev.umpire.description.structure;

import java.math.BigDecimal;
import java.util.HashSet;
import java.util.Set;

/** A set of values that may hold millions. Those that fit in a {@code long} take 16 to 32 bytes each. */
public final class Seen {
    private static final int LONG_DIGITS = 18;

    private final Set<Object> others = new HashSet<>();

    /** Open addressing, where 0 marks a free place. */
    private long[] table = new long[16];

    private int size;
    private boolean hasZero;

    /** Adds a word, a list of values, or a number with its variable's decimals. Returns whether it is new. */
    public boolean addValue(Object value) {
        if (value instanceof BigDecimal number && number.precision() <= LONG_DIGITS) {
            return add(number.movePointRight(number.scale()).longValue());
        }
        return others.add(value);
    }

    /** Returns whether the pair is new. */
    public boolean addPair(int first, int second) {
        return add((long) first << Integer.SIZE | second);
    }

    private boolean add(long key) {
        if (key == 0) {
            boolean isNew = !hasZero;
            hasZero = true;
            return isNew;
        }
        int place = placeOf(key, table);
        if (table[place] == key) {
            return false;
        }
        table[place] = key;
        if (2 * ++size > table.length) {
            long[] larger = new long[2 * table.length];
            for (long old : table) {
                if (old != 0) {
                    larger[placeOf(old, larger)] = old;
                }
            }
            table = larger;
        }
        return true;
    }

    private static int placeOf(long key, long[] table) {
        long mixed = (key ^ (key >>> 31)) * 0x9E3779B97F4A7C15L;
        int place = (int) (mixed >>> (Long.SIZE - Integer.numberOfTrailingZeros(table.length)));
        while (table[place] != 0 && table[place] != key) {
            place = (place + 1) & (table.length - 1);
        }
        return place;
    }
}
