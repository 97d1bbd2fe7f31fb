package dev.umpire.description.draw;

import dev.umpire.description.shape.Chance;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A few of a test's earlier values. A random query almost never finds anything, but one made from these does. */
final class Echoes {
    private static final int KEPT = 32;

    private final Chance chance;
    private final List<BigDecimal> singles = new ArrayList<>();
    private final List<BigDecimal> numbers = new ArrayList<>();
    private final List<byte[]> words = new ArrayList<>();

    Echoes(Chance chance) {
        this.chance = chance;
    }

    /** Keeps a number that a test has only once, such as the sum that is sought. */
    void addSingle(BigDecimal number) {
        keep(singles, number);
    }

    void add(BigDecimal number) {
        keep(numbers, number);
    }

    void add(byte[] word) {
        keep(words, word);
    }

    private <T> void keep(List<T> kept, T value) {
        if (kept.size() < KEPT) {
            kept.add(value);
        } else if (chance.oneIn(4)) {
            kept.set(chance.below(KEPT), value);
        }
    }

    @Nullable
    BigDecimal single() {
        return singles.isEmpty() ? null : chance.among(singles);
    }

    @Nullable
    BigDecimal number() {
        return numbers.isEmpty() ? null : chance.among(numbers);
    }

    byte @Nullable [] word() {
        return words.isEmpty() ? null : chance.among(words);
    }
}
