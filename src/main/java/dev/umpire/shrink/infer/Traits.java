package dev.umpire.shrink.infer;

import dev.umpire.description.structure.Relation;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What holds for a field in all the inputs that were seen. */
public sealed interface Traits {
    /** A relation to the latest value of an earlier field. */
    record Bound(int field, Relation relation) {}

    /** The values name things, such as vertices, whose number is the latest value of {@code field}. */
    record Index(int field, int first) {}

    /**
     * A field of numbers.
     *
     * @param low rounded outwards, as is {@code high}
     * @param order of each value to the one before it in its list; null if there is none
     */
    record OfNumbers(
            BigDecimal low,
            BigDecimal high,
            int fewestDecimals,
            int mostDecimals,
            List<Bound> bounds,
            @Nullable Index index,
            @Nullable Relation order,
            boolean distinct)
            implements Traits {}

    /**
     * A field of words, or of lines of text.
     *
     * @param letters the commonest first
     * @param marks the letters that occur exactly once in each input
     * @param words those that may be shown
     * @param isChoice whether no other words occur
     * @param length the field whose value is each word's length, or -1
     */
    record OfWords(
            String letters,
            String marks,
            List<String> words,
            boolean isChoice,
            int length,
            int shortest,
            int longest,
            boolean distinct)
            implements Traits {}
}
