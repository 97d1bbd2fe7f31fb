package dev.umpire.shrink;

import dev.umpire.shrink.edit.Axis;
import dev.umpire.shrink.edit.Edit;
import dev.umpire.shrink.edit.Lowering;
import dev.umpire.shrink.edit.Phrase;
import dev.umpire.shrink.edit.Removal;
import dev.umpire.shrink.infer.InputModel;
import dev.umpire.shrink.layout.ParsedInput;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.commons.codec.digest.DigestUtils;

/** Makes a failing input smaller and simpler, for as long as it fails. The same answers always lead to the same tries. */
public final class Shrinker {
    /** Runs a program on inputs. */
    public interface Test {
        /** Whether the input is valid, and the program fails on it. */
        boolean fails(String input) throws IOException, InterruptedException;

        /** Whether to stop. */
        boolean isSpent();
    }

    /**
     * Values are lowered one by one only in an input of at most this many numbers and letters. A longer list is only cut
     * coarsely, which is quicker, and leaves a program little choice of what remains.
     */
    public static final int TINY = 64;

    private static final int MOST_PIECES = 32;

    /** Lowering all values at once takes too much memory beyond this many tokens. */
    private static final int MOST_LOWERED = 100_000;

    private final InputModel model;
    private final Test test;
    private final Set<String> tried = new HashSet<>();
    private ParsedInput current;

    private Shrinker(InputModel model, ParsedInput start, Test test) {
        this.model = model;
        this.test = test;
        this.current = start;
        tried.add(DigestUtils.sha256Hex(start.text()));
    }

    /** Returns the smallest input that has failed, which is {@code start} if the model cannot read that. */
    public static String shrink(InputModel model, String start, Test test) throws IOException, InterruptedException {
        Optional<ParsedInput> input = model.read(start);
        if (input.isEmpty()) {
            return start;
        }
        Shrinker shrinker = new Shrinker(model, input.get(), test);
        for (String before = null; !shrinker.current.text().equals(before) && !test.isSpent(); ) {
            before = shrinker.current.text();
            shrinker.editPhrases(Phrase::shorter);
            shrinker.editPhrases(Phrase::lower);
            shrinker.removePlaces();
            shrinker.lowerWholesale();
            shrinker.lowerNumbers();
            shrinker.lowerLetters();
        }
        return shrinker.current.text();
    }

    /** Moves on to the input if it is simpler and fails. */
    private boolean take(String text) throws IOException, InterruptedException {
        if (test.isSpent() || !tried.add(DigestUtils.sha256Hex(text))) {
            return false;
        }
        Optional<ParsedInput> input = model.read(text).filter(this::isSimpler);
        if (input.isEmpty() || !test.fails(text)) {
            return false;
        }
        current = input.get();
        return true;
    }

    private boolean isSimpler(ParsedInput input) {
        int bySize = Long.compare(model.sizeOf(input), model.sizeOf(current));
        return bySize != 0 ? bySize < 0 : new Lowering(model, input).weight() < new Lowering(model, current).weight();
    }

    private boolean isTiny() {
        return model.sizeOf(current) <= TINY;
    }

    /** A short text with a structure is edited by its items first, since cutting letters would break it. */
    private void editPhrases(Function<Phrase, List<String>> edits) throws IOException, InterruptedException {
        for (int token = 0; token < current.size() && current.size() <= MOST_PIECES; token++) {
            List<String> texts = phrasesAt(token, edits);
            for (int next = 0; next < texts.size() && !test.isSpent(); ) {
                if (take(new Edit(current).set(token, texts.get(next)).text())) {
                    texts = phrasesAt(token, edits);
                } else {
                    next++;
                }
            }
        }
    }

    private List<String> phrasesAt(int token, Function<Phrase, List<String>> edits) {
        return token < current.size() && model.isWord(current, token)
                ? Phrase.of(current.token(token)).map(edits).orElse(List.of())
                : List.of();
    }

    private void removePlaces() throws IOException, InterruptedException {
        List<Axis> axes = Axis.allOf(model, current);
        for (int number = 0; number < axes.size() && !test.isSpent(); number++) {
            // Among thousands of values, a short row is not worth a run.
            if (axes.size() <= MOST_PIECES || axes.get(number).length() * 200L >= current.size()) {
                axes = removeFrom(number, axes);
            }
        }
    }

    /** Tries to remove each half of the axis, then each quarter, and so on. Returns the axes as they are afterwards. */
    private List<Axis> removeFrom(int number, List<Axis> before) throws IOException, InterruptedException {
        List<Axis> axes = before;
        int length = axes.get(number).length();
        int piece = (length + 1) / 2;
        while (piece > 0 && !test.isSpent() && (length <= TINY || length / piece <= MOST_PIECES)) {
            boolean hasShrunk = false;
            for (int end = length; end > 0; end = Math.min(end - piece, length)) {
                // A whole long axis is never removed at once, since the next round halves it anyway.
                if ((length > 1 && piece >= length) || !remove(axes, number, Math.max(0, end - piece), end)) {
                    continue;
                }
                hasShrunk = true;
                axes = Axis.allOf(model, current);
                if (number >= axes.size()) {
                    return axes;
                }
                length = axes.get(number).length();
            }
            piece = piece > 1 ? Math.min((piece + 1) / 2, (length + 1) / 2) : hasShrunk && length == 1 ? 1 : 0;
        }
        return axes;
    }

    private boolean remove(List<Axis> axes, int number, int from, int to) throws IOException, InterruptedException {
        Axis axis = axes.get(number);
        BitSet places = new BitSet();
        places.set(from, to);
        for (Removal.Mending mending : Removal.waysFor(model, current, axis)) {
            if (!test.isSpent()
                    && take(new Removal(model, current, axes)
                            .remove(axis, places, mending)
                            .text())) {
                return true;
            }
        }
        return false;
    }

    private void lowerWholesale() throws IOException, InterruptedException {
        List<Supplier<String>> edits =
                current.size() > MOST_LOWERED ? List.of() : new Lowering(model, current).wholesale();
        for (int number = 0; number < edits.size() && !test.isSpent(); number++) {
            if (take(edits.get(number).get())) {
                edits = new Lowering(model, current).wholesale();
            }
        }
    }

    /** Lowering leaves every token in its place, so the groups stay good. */
    private void lowerNumbers() throws IOException, InterruptedException {
        for (List<Integer> tokens : isTiny() ? new Lowering(model, current).groups() : List.<List<Integer>>of()) {
            List<BigDecimal> rungs = new Lowering(model, current).rungsFor(tokens.get(0));
            int low = 0;
            int high = rungs.size();
            for (int tries = 0; low < high; tries++) {
                // Most values do not matter, or must only be other than the simplest. Of the rest, many cannot move.
                int rung = tries < 2 ? low : tries == 2 ? high - 1 : (low + high) / 2;
                if (set(tokens, rungs.get(rung))) {
                    high = rung;
                } else {
                    low = rung + 1;
                }
            }
            for (BigDecimal other : new Lowering(model, current).othersFor(tokens.get(0))) {
                set(tokens, other);
            }
        }
    }

    private boolean set(List<Integer> tokens, BigDecimal value) throws IOException, InterruptedException {
        return take(new Lowering(model, current).mapped(tokens, unused -> value));
    }

    private void lowerLetters() throws IOException, InterruptedException {
        for (int[] letter : isTiny() ? new Lowering(model, current).letters() : List.<int[]>of()) {
            for (String simpler : new Lowering(model, current).withSimplerLetter(letter[0], letter[1])) {
                if (take(simpler)) {
                    break;
                }
            }
        }
    }
}
