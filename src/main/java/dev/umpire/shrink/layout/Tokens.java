package dev.umpire.shrink.layout;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** What a reader has found, in flat arrays, because an input may have a million tokens. */
final class Tokens {
    int size;
    int[] starts = new int[16];
    int[] ends = new int[16];
    int[] fields = new int[16];
    long[] numbers = new long[16];
    final List<Series> series = new ArrayList<>();

    void add(int start, int end, int field, long number) {
        if (size == starts.length) {
            starts = Arrays.copyOf(starts, 2 * size);
            ends = Arrays.copyOf(ends, 2 * size);
            fields = Arrays.copyOf(fields, 2 * size);
            numbers = Arrays.copyOf(numbers, 2 * size);
        }
        starts[size] = start;
        ends[size] = end;
        fields[size] = field;
        numbers[size++] = number;
    }
}
