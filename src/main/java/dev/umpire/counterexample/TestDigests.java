package dev.umpire.counterexample;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.umpire.shrink.infer.InputModel;
import dev.umpire.shrink.layout.Element;
import dev.umpire.shrink.layout.ParsedInput;
import dev.umpire.shrink.layout.Series;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.codec.digest.MurmurHash3;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Recognises the tests of one input in another. An input is a test, and so is each round of its last repeat together with
 * all that precedes it, if each round has an answer of its own.
 *
 * @param rounds that repeat, or null
 */
record TestDigests(InputModel model, Element.@Nullable Repeat rounds) {
    /**
     * One test.
     *
     * @param inAnyOrder is the same for any order of its tokens, since the answer often is
     */
    record Digest(long exact, long inAnyOrder) {
        static final Digest EMPTY = new Digest(0, 0);

        Digest with(String token) {
            long hash = MurmurHash3.hash128x64(token.getBytes(UTF_8))[0];
            return new Digest(exact * 1_000_003 + hash, inAnyOrder + hash);
        }
    }

    /** A test with more tokens than this is too long to be shown. */
    private static final int LONGEST = 1 << 15;

    List<Digest> of(String text) {
        List<Digest> digests = new ArrayList<>();
        if (text.length() <= WrongTest.LARGEST) {
            Digest whole = Digest.EMPTY;
            for (String token : StringUtils.split(text)) {
                whole = whole.with(token);
            }
            digests.add(whole);
        }
        Optional<ParsedInput> input = rounds == null ? Optional.empty() : model.read(text);
        Series series =
                input.flatMap(read -> read.firstOf(requireNonNull(rounds))).orElse(null);
        if (series != null && series.start(0) <= LONGEST) {
            Digest before = extended(Digest.EMPTY, input.orElseThrow(), 0, series.start(0), series.countTokens());
            for (int round = 0; round < series.rounds(); round++) {
                if (series.start(round + 1) - series.start(round) <= LONGEST) {
                    digests.add(extended(
                            before, input.orElseThrow(), series.start(round), series.start(round + 1), List.of()));
                }
            }
        }
        return digests;
    }

    private static Digest extended(Digest start, ParsedInput input, int from, int to, List<Integer> leftOut) {
        Digest digest = start;
        for (int token = from; token < to; token++) {
            if (input.field(token) != ParsedInput.LINE_END && !leftOut.contains(token)) {
                digest = digest.with(input.token(token));
            }
        }
        return digest;
    }
}
