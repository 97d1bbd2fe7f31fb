package dev.umpire.compare;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * Looks at eight bytes at once, as a long whose lowest byte is the first. A carry or a borrow can spoil only the bytes
 * after the first one that is looked for, so the counts are exact.
 */
final class EightBytes {
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    /** Multiplying a byte by this repeats it eight times. */
    private static final long EACH = 0x0101_0101_0101_0101L;

    private static final long TOP_BITS = EACH << 7;

    private EightBytes() {}

    static long at(byte[] bytes, int index) {
        return (long) LONGS.get(bytes, index);
    }

    /** How many bytes at the start are the same in both, and neither whitespace nor below it. */
    static int countSameLetters(long ours, long theirs) {
        long spaceOrBelow = (ours - (' ' + 1) * EACH) & ~ours & TOP_BITS;
        return countZeros(spaceOrBelow | (ours ^ theirs));
    }

    /** How many bytes at the start are digits. */
    static int countDigits(long eight) {
        long values = eight ^ ('0' * EACH);
        long tenOrMore = ((values + (0x80 - 10) * EACH) | values) & TOP_BITS;
        return countZeros(tenOrMore);
    }

    /** The number that the first one to eight digits spell. Neighbours are joined into pairs, fours, and the whole. */
    static long value(long eight, int digits) {
        long ones = (eight ^ ('0' * EACH)) << (Long.SIZE - Byte.SIZE * digits);
        long pairs = (ones * 10 + (ones >>> 8)) & 0x00FF_00FF_00FF_00FFL;
        long fours = (pairs * 100 + (pairs >>> 16)) & 0x0000_FFFF_0000_FFFFL;
        return (fours * 10_000 + (fours >>> 32)) & 0xFFFF_FFFFL;
    }

    private static int countZeros(long eight) {
        return Long.numberOfTrailingZeros(eight) >>> 3;
    }
}
