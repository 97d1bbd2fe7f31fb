package dev.umpire.counterexample;

import dev.umpire.shrink.edit.Axis;
import dev.umpire.shrink.edit.Removal;
import dev.umpire.shrink.infer.InputModel;
import dev.umpire.shrink.layout.ParsedInput;
import dev.umpire.shrink.layout.Series;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/** Cuts inputs down to some rounds of their last repeat, which may be tests or queries. */
record Rounds(InputModel model, ParsedInput input, Series series) {
    static Optional<Rounds> of(InputModel model, String text) {
        return model.read(text)
                .flatMap(input -> model.layout()
                        .lastRepeat()
                        .flatMap(input::firstOf)
                        .map(series -> new Rounds(model, input, series)));
    }

    int count() {
        return series.rounds();
    }

    int tokensIn(int round) {
        return series.start(round + 1) - series.start(round);
    }

    /** Whether the input has nothing but the rounds and their count. */
    boolean areTests() {
        return input.values()
                        .filter(token -> token < series.start(0) || token >= series.end())
                        .count()
                <= 1;
    }

    /** The input with only the rounds from {@code from} to before {@code to}. */
    String only(int from, int to) {
        List<Axis> axes = Axis.allOf(model, input);
        BitSet others = new BitSet();
        others.set(0, count());
        others.clear(from, to);
        return axes.stream()
                .filter(axis -> axis.counts(series) && axis.length() == count())
                .findFirst()
                .map(axis -> new Removal(model, input, axes)
                        .remove(axis, others, Removal.Mending.SHIFT)
                        .text())
                .orElse(input.text());
    }
}
