package dev.umpire.description.solve;

import dev.umpire.description.structure.Line;
import dev.umpire.description.structure.Rule;
import dev.umpire.description.structure.Scope;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One thing that the solver keeps true.
 *
 * @param line the rule or the line of the layout that it comes from
 * @param counts of the repeats around it. It applies only once none of them can be 0, because {@code 1 <= a <= n} says
 *     nothing of {@code n} when {@code a} is empty.
 * @param before if not null, it plans for that scope as a whole, and is dropped when the scope's first round begins
 */
record Constraint(
        Line line,
        Test test,
        Term left,
        Term right,
        BigDecimal gap,
        List<Term> counts,
        @Nullable Scope before) {
    /** What must hold of the two terms. */
    enum Test {
        /** The left term, plus the gap, is at most the right one. */
        AT_MOST,
        UNEQUAL,
        /** The left term is a prime. */
        PRIME
    }

    /** What is known of a constraint. */
    enum State {
        HOLDS,
        OPEN,
        FAILS
    }

    IntStream slots() {
        return Stream.concat(Stream.of(left, right), counts.stream())
                .flatMapToInt(Term::slots)
                .distinct();
    }

    Constraint unconditional() {
        return new Constraint(line, test, left, right, gap, List.of(), before);
    }

    /** Narrows its variables as far as it can. */
    State revise(Solver solver) {
        try {
            for (int i = 0; i < counts.size(); i++) {
                if (!counts.get(i).range(solver).startsAt(1)) {
                    return State.OPEN;
                }
            }
            Interval first = left.range(solver);
            Interval second = right.range(solver);
            return switch (test) {
                case AT_MOST -> atMost(solver, first, second);
                case UNEQUAL -> unequal(first, second);
                case PRIME -> prime(first.point());
            };
        } catch (ArithmeticException undefined) {
            return State.FAILS;
        }
    }

    private State atMost(Solver solver, Interval first, Interval second) {
        BigDecimal least = first.low() == null ? null : first.low().add(gap);
        BigDecimal most = second.high();
        if (least != null && most != null && least.compareTo(most) > 0) {
            return State.FAILS;
        }
        if (first.high() != null
                && second.low() != null
                && first.high().add(gap).compareTo(second.low()) <= 0) {
            return before == null ? State.HOLDS : State.OPEN;
        }
        boolean isLeft = (most == null || left.narrow(solver, null, most.subtract(gap)))
                && (least == null || right.narrow(solver, least, null));
        return isLeft ? State.OPEN : State.FAILS;
    }

    private static State unequal(Interval first, Interval second) {
        BigDecimal one = first.point();
        BigDecimal other = second.point();
        if (one == null || other == null) {
            return State.OPEN;
        }
        return one.compareTo(other) == 0 ? State.FAILS : State.HOLDS;
    }

    private static State prime(@Nullable BigDecimal number) {
        if (number == null) {
            return State.OPEN;
        }
        return Rule.Prime.holdsFor(number) ? State.HOLDS : State.FAILS;
    }
}
