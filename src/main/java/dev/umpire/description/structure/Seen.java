package dev.umpire.description.structure;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.math.BigDecimal;
import java.util.List;
import org.apache.commons.codec.digest.MurmurHash3;
import org.apache.commons.lang3.StringUtils;

/** A set of values that may hold millions, at 16 to 32 bytes each. */
public final class Seen {
    private static final int LONG_DIGITS = 18;

    /** Open addressing, where 0 marks a free place. */
    private long[] table = new long[16];

    private int size;
    private boolean hasZero;

    /**
     * Adds a word, a list of values, or a number with its variable's decimals. Returns whether it is new. All but short
     * numbers are kept as a hash of 64 bits, so one in ten million of the largest sets takes a new value for an old one.
     */
    public boolean addValue(Object value) {
        if (value instanceof BigDecimal number && number.precision() <= LONG_DIGITS) {
            return add(number.movePointRight(number.scale()).longValue());
        }
        String text = value instanceof List<?> values ? StringUtils.join(values, ' ') : value.toString();
        return add(MurmurHash3.hash128x64(text.getBytes(ISO_8859_1))[0]);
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
