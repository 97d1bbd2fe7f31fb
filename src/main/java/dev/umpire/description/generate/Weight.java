package dev.umpire.description.generate;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.description.solve.Feasibility;
import dev.umpire.description.solve.Interval;
import dev.umpire.description.solve.Network;
import dev.umpire.description.solve.Solver;
import dev.umpire.description.structure.Scope;
import dev.umpire.description.structure.Structure;
import dev.umpire.description.structure.Variable;
import java.math.BigDecimal;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Roughly how many bytes a description's tests have. Inputs are made in memory, so a process makes only one heavy input
 * at a time.
 */
record Weight(boolean isLargestHeavy, boolean isSmallestHeavy) {
    private static final double HEAVY_BYTES = 6e6;
    private static final Lock HEAVY = new ReentrantLock(true);

    static Weight of(Network network) {
        Structure structure = network.structure();
        return Feasibility.whenFull(network)
                .map(full -> new Weight(
                        bytes(structure, full, Interval::high) > HEAVY_BYTES,
                        bytes(structure, full, Interval::low) > HEAVY_BYTES))
                .orElse(new Weight(true, false));
    }

    /** Sums are left out, which can only make a light description seem heavy. */
    private static double bytes(Structure structure, Solver full, Function<Interval, @Nullable BigDecimal> end) {
        double bytes = 0;
        for (Variable variable : structure.variables()) {
            BigDecimal value =
                    requireNonNullElse(end.apply(full.range(variable.slot()).absolute()), BigDecimal.ONE);
            double all = 1 + (variable.isWord() ? value.doubleValue() : value.precision());
            for (Scope scope : variable.scope().repeatsBelow(structure.root())) {
                Interval count = full.range(scope.count());
                // Tests that only fill an input up are small, unless the rules demand many.
                BigDecimal rounds = scope.equals(structure.tests()) ? count.low() : end.apply(count);
                all *= Math.max(1, requireNonNullElse(rounds, BigDecimal.ONE).doubleValue());
            }
            bytes += all;
        }
        return bytes;
    }

    Lock lockFor(Purpose purpose) {
        boolean isSmall = purpose == Purpose.DRILL || purpose == Purpose.SAMPLE;
        return (isSmall ? isSmallestHeavy : isLargestHeavy) ? HEAVY : new ReentrantLock();
    }
}
