package dev.umpire.description.shape;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import org.apache.commons.lang3.ArrayUtils;

/** Random draws from a seed. All are built on {@code nextLong}, whose sequence is the same on every JDK. */
public final class Chance {
    private static final BigDecimal LARGEST_WIDTH = BigDecimal.valueOf(Long.MAX_VALUE - 1);

    private final SplittableRandom random;

    public Chance(long seed) {
        this.random = new SplittableRandom(seed);
    }

    /** From 0 up to, but without, {@code count}. */
    public int below(int count) {
        return (int) (((random.nextLong() >>> Integer.SIZE) * count) >>> Integer.SIZE);
    }

    /** Both ends are included. */
    public int between(int low, int high) {
        return low + below(high - low + 1);
    }

    /** An integer between two integers, both included. */
    public BigDecimal between(BigDecimal low, BigDecimal high) {
        BigDecimal width = high.subtract(low);
        if (width.compareTo(LARGEST_WIDTH) <= 0) {
            return low.add(BigDecimal.valueOf(Long.remainderUnsigned(random.nextLong(), width.longValue() + 1)));
        }
        BigInteger count = width.toBigInteger().add(BigInteger.ONE);
        ByteBuffer bits = ByteBuffer.allocate(Long.BYTES * (count.bitLength() / Long.SIZE + 2));
        while (bits.hasRemaining()) {
            bits.putLong(random.nextLong());
        }
        return low.add(new BigDecimal(new BigInteger(1, bits.array()).mod(count)));
    }

    public boolean oneIn(int count) {
        return below(count) == 0;
    }

    public <T> T among(List<T> items) {
        return items.get(below(items.size()));
    }

    public <T> void shuffle(List<T> items) {
        for (int i = items.size() - 1; i > 0; i--) {
            Collections.swap(items, i, below(i + 1));
        }
    }

    /** Shuffles the items from {@code from} up to, but without, {@code to}. */
    public void shuffle(int[] items, int from, int to) {
        for (int i = to - 1; i > from; i--) {
            ArrayUtils.swap(items, i, between(from, i));
        }
    }

    /** The numbers below {@code count}, in a random order. */
    public int[] order(int count) {
        int[] order = new int[count];
        Arrays.setAll(order, i -> i);
        shuffle(order, 0, count);
        return order;
    }
}
