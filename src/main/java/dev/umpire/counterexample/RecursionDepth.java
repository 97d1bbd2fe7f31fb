package dev.umpire.counterexample;

import dev.umpire.judge.Verdict;
import dev.umpire.shrink.edit.Scaling;
import java.io.IOException;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;

/** The size at which a recursion goes too deep. */
record RecursionDepth(Scaling way, long size) {
    /** Recursion that fails below this size never ends, which is another mistake. */
    private static final int LEAST = 100;

    String sentence() {
        return String.format(Locale.ROOT, "On inputs like the one that it failed, that begins at about n = %,d.", size)
                + Sizes.legendOf(way);
    }

    /** {@code verdict} is how the program fails on the whole input. */
    static Optional<RecursionDepth> of(Sizes sizes, Verdict verdict) throws IOException, InterruptedException {
        Duration limit = sizes.trials().limit();
        for (Scaling way : sizes.ways()) {
            if (way.size() <= LEAST
                    || sizes.isOver().getAsBoolean()
                    || sizes.run(way, LEAST, limit).verdict() != Verdict.AC) {
                continue;
            }
            long fine = LEAST;
            long deep = way.size();
            while (!sizes.isOver().getAsBoolean()) {
                long size = Sizes.rounded(Math.sqrt((double) fine * deep) * 1.01);
                if (size <= fine || size >= deep) {
                    break;
                } else if (sizes.run(way, size, limit).verdict() == verdict) {
                    deep = size;
                } else {
                    fine = size;
                }
            }
            return deep > 2 * fine
                    ? Optional.empty()
                    : Optional.of(new RecursionDepth(way, Sizes.rounded((double) deep)));
        }
        return Optional.empty();
    }
}
