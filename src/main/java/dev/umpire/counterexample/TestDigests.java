package dev.umpire.counterexample;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.umpire.shrink.infer.InputModel;
import dev.umpire.shrink.layout.Layout;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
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

    /** Leaves out a test that is too long to be shown. If the whole is short enough, it comes first. */
    List<Digest> of(String text) {
        Set<Digest> digests = new LinkedHashSet<>();
        if (text.length() <= WrongTest.LARGEST) {
            digests.add(Digest.EMPTY.with(text));
        }
        Optional<Layout.Divided> divided = areRoundsTests ? model.layout().divide(text) : Optional.empty();
        if (divided.isPresent() && divided.get().before().length() <= WrongTest.LARGEST) {
            Digest before = Digest.EMPTY.with(divided.get().before());
            divided.get()
                    .rounds()
                    .filter(round -> round.length() <= WrongTest.LARGEST)
                    .forEach(round -> digests.add(before.with(round)));
        }
        return List.copyOf(digests);
    }
}
