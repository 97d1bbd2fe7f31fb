package dev.umpire.counterexample;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.umpire.shrink.infer.InputModel;
import dev.umpire.shrink.layout.Layout;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.MurmurHash3;
import org.apache.commons.lang3.StringUtils;

/**
 * Recognises the tests of one input in another. An input is a test, and so is each round of its last repeat together with
 * all that precedes it, if each round has an answer of its own.
 */
record TestDigests(InputModel model, boolean areRoundsTests) {
    /**
     * One test.
     *
     * @param inAnyOrder is the same for any order of its tokens, since the answer often is
     */
    record Digest(long exact, long inAnyOrder) {
        static final Digest EMPTY = new Digest(0, 0);

        Digest with(String text) {
            long inOrder = exact;
            long sum = inAnyOrder;
            for (String token : StringUtils.split(text)) {
                long hash = MurmurHash3.hash128x64(token.getBytes(UTF_8))[0];
                inOrder = inOrder * 1_000_003 + hash;
                sum += hash;
            }
            return new Digest(inOrder, sum);
        }
    }

    static Digest ofWhole(String text) {
        return Digest.EMPTY.with(text);
    }

    /** Leaves out a test that is too long to be shown. */
    Stream<Digest> of(String text) {
        Stream<Digest> whole = Stream.of(text).filter(TestDigests::isShort).map(TestDigests::ofWhole);
        Optional<Layout.Divided> divided = areRoundsTests ? model.layout().divide(text) : Optional.empty();
        if (divided.isEmpty() || !isShort(divided.get().before())) {
            return whole;
        }
        Digest before = ofWhole(divided.get().before());
        return Stream.concat(
                whole, divided.get().rounds().filter(TestDigests::isShort).map(before::with));
    }

    private static boolean isShort(String text) {
        return text.length() <= WrongTest.LARGEST;
    }
}
