package dev.umpire.compare;

import dev.umpire.compare.Difference.Kind;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.function.IOSupplier;

/**
 * One comparison in which the order of tokens or lines is free.
 *
 * <p>Each text's items are dealt into buckets by their hashes, and the texts match if every bucket's multiset does. That
 * reads each text once. Only to say what is wrong are they read again, counting the items of some buckets that differ.
 */
record AnyOrder(IOSupplier<InputStream> answer, IOSupplier<InputStream> output, ComparisonRules rules) {
    private static final int BUCKETS = 1024;

    /** Bounds the memory: no further bucket is examined once the answer has so many items in them. */
    private static final int MOST_COUNTED = 50_000;

    /** For each bucket, the hash of its multiset and its size. */
    private static final class Buckets {
        final long[] hashes = new long[BUCKETS];
        final long[] sizes = new long[BUCKETS];
    }

    Optional<Difference> difference() throws IOException {
        if (rules.order() == Order.WITHIN_LINES) {
            return firstOtherLine();
        }
        BitSet examined = toExamine(deal(answer), deal(output));
        return examined.isEmpty() ? Optional.empty() : Optional.of(explain(examined));
    }

    private Optional<Difference> firstOtherLine() throws IOException {
        try (ItemReader expected = open(answer);
                ItemReader found = open(output)) {
            while (true) {
                boolean moreExpected = expected.next();
                if (moreExpected != found.next()) {
                    return Optional.of(between(moreExpected ? Kind.TOO_SHORT : Kind.TOO_LONG, expected, found));
                } else if (!moreExpected) {
                    return Optional.empty();
                } else if (expected.hash() != found.hash()) {
                    return Optional.of(between(Kind.WRONG_LINE, expected, found));
                }
            }
        }
    }

    private Buckets deal(IOSupplier<InputStream> text) throws IOException {
        Buckets buckets = new Buckets();
        Arrays.fill(buckets.hashes, Hashes.EMPTY);
        try (ItemReader items = open(text)) {
            while (items.next()) {
                int bucket = bucketOf(items);
                buckets.hashes[bucket] = Hashes.withMember(buckets.hashes[bucket], items.hash());
                buckets.sizes[bucket]++;
            }
        }
        return buckets;
    }

    /**
     * Chooses among the buckets that differ. Those in which the output has no fewer items come first, because each holds
     * a surplus one. So an output is called too short only if it has fewer items than the answer.
     */
    private static BitSet toExamine(Buckets expected, Buckets found) {
        BitSet chosen = new BitSet(BUCKETS);
        long counted = 0;
        for (boolean fewer : new boolean[] {false, true}) {
            for (int i = 0; i < BUCKETS && counted < MOST_COUNTED; i++) {
                if (expected.hashes[i] != found.hashes[i] && fewer == (found.sizes[i] < expected.sizes[i])) {
                    chosen.set(i);
                    counted += expected.sizes[i];
                }
            }
        }
        return chosen;
    }

    private Difference explain(BitSet examined) throws IOException {
        Map<Long, Long> unmatched = new HashMap<>();
        try (ItemReader expected = open(answer)) {
            while (expected.next()) {
                if (examined.get(bucketOf(expected))) {
                    unmatched.merge(expected.hash(), 1L, Long::sum);
                }
            }
        }
        try (ItemReader expected = open(answer);
                ItemReader found = open(output)) {
            Difference surplus = null;
            while (found.next()) {
                if (examined.get(bucketOf(found)) && !take(unmatched, found) && surplus == null) {
                    Kind kind = rules.order() == Order.LINES ? Kind.SURPLUS_LINE : Kind.SURPLUS_TOKEN;
                    surplus = new Difference(kind, found.place(), "", found.excerpt());
                }
            }
            while (expected.next() && !unmatched.containsKey(expected.hash())) {
                // Stops at an item that the output lacks, or at the end.
            }
            return surplus == null
                    ? between(Kind.TOO_SHORT, expected, found)
                    : new Difference(
                            surplus.kind(), surplus.place(), expected.excerpt(), surplus.found(), tokenOf(expected));
        }
    }

    /** Matches the item with one of the answer's, if one is left. */
    private static boolean take(Map<Long, Long> unmatched, ItemReader item) {
        Long left = unmatched.remove(item.hash());
        if (left != null && left > 1) {
            unmatched.put(item.hash(), left - 1);
        }
        return left != null;
    }

    private static Difference between(Kind kind, ItemReader expected, ItemReader found) {
        return new Difference(kind, found.place(), expected.excerpt(), found.excerpt(), tokenOf(expected));
    }

    private static long tokenOf(ItemReader item) {
        return item.place().token() + (item.excerpt().isEmpty() ? 1 : 0);
    }

    private static int bucketOf(ItemReader item) {
        return (int) (item.hash() % BUCKETS);
    }

    private ItemReader open(IOSupplier<InputStream> text) throws IOException {
        return new ItemReader(text.get(), rules);
    }
}
