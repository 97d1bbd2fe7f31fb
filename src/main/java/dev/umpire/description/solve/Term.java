package dev.umpire.description.solve;

import static java.util.Objects.requireNonNull;

import dev.umpire.description.structure.Expr;
import dev.umpire.description.structure.Operator;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An expression over the solver's slots. It gives its range, and passes a bound on itself down to its slots. */
sealed interface Term {
    /** A quotient has at most this many decimals where the solver rounds one. */
    int FINEST = 40;

    Interval range(Solver solver);

    /** Returns false if no value is left. A term that cannot be inverted narrows nothing. */
    default boolean narrow(Solver solver, @Nullable BigDecimal low, @Nullable BigDecimal high) {
        return true;
    }

    IntStream slots();

    /** The most decimals that its value can have. */
    int decimals();

    static Term of(Expr expr) {
        if (expr instanceof Expr.Read read) {
            return new Slot(read.variable().slot(), read.variable().decimals());
        } else if (expr instanceof Expr.Signed signed) {
            return new Signed(signed.absolute(), of(signed.operand()));
        } else if (expr instanceof Expr.Binary binary) {
            return binary.operator() == Operator.MULTIPLY && binary.left().equals(binary.right())
                    ? of(binary.left()).with(Operator.POWER, of(2))
                    : of(binary.left()).with(binary.operator(), of(binary.right()));
        }
        return new Fixed(Interval.of(((Expr.Constant) expr).number()));
    }

    static Term of(long number) {
        return of(Expr.of(number));
    }

    default Term with(Operator operator, Term right) {
        return new Binary(operator, this, right);
    }

    /** A number. */
    record Fixed(Interval point) implements Term {
        @Override
        public Interval range(Solver solver) {
            return point;
        }

        @Override
        public IntStream slots() {
            return IntStream.empty();
        }

        @Override
        public int decimals() {
            return Math.max(0, requireNonNull(point.low()).scale());
        }
    }

    /** A variable, or a subtotal of a sum. */
    record Slot(int slot, int decimals) implements Term {
        @Override
        public Interval range(Solver solver) {
            return solver.range(slot);
        }

        @Override
        public boolean narrow(Solver solver, @Nullable BigDecimal low, @Nullable BigDecimal high) {
            return solver.narrow(slot, low, high);
        }

        @Override
        public IntStream slots() {
            return IntStream.of(slot);
        }
    }

    /** The lowest or the highest value that a term can still take. */
    record Extreme(boolean highest, Term term) implements Term {
        @Override
        public Interval range(Solver solver) {
            Interval range = term.range(solver);
            BigDecimal end = highest ? range.high() : range.low();
            return new Interval(end, end);
        }

        @Override
        public IntStream slots() {
            return term.slots();
        }

        @Override
        public int decimals() {
            return term.decimals();
        }
    }

    /** A negative, or an absolute value. */
    record Signed(boolean absolute, Term term) implements Term {
        @Override
        public Interval range(Solver solver) {
            return absolute ? term.range(solver).absolute() : term.range(solver).negated();
        }

        @Override
        public boolean narrow(Solver solver, @Nullable BigDecimal low, @Nullable BigDecimal high) {
            Interval turned = new Interval(low, high).negated();
            return term.narrow(solver, turned.low(), absolute ? high : turned.high());
        }

        @Override
        public IntStream slots() {
            return term.slots();
        }

        @Override
        public int decimals() {
            return term.decimals();
        }
    }

    /** An operator with its operands. */
    record Binary(Operator operator, Term left, Term right) implements Term {
        @Override
        public Interval range(Solver solver) {
            solver.countStep();
            return left.range(solver).with(operator, right.range(solver));
        }

        @Override
        public boolean narrow(Solver solver, @Nullable BigDecimal low, @Nullable BigDecimal high) {
            Interval result = new Interval(low, high);
            return switch (operator) {
                case ADD ->
                    within(solver, left, result.with(Operator.SUBTRACT, right.range(solver)))
                            && within(solver, right, result.with(Operator.SUBTRACT, left.range(solver)));
                case SUBTRACT ->
                    within(solver, left, result.with(Operator.ADD, right.range(solver)))
                            && within(solver, right, left.range(solver).with(Operator.SUBTRACT, result));
                case MULTIPLY -> factor(solver, left, right, result) && factor(solver, right, left, result);
                case MIN -> left.narrow(solver, low, null) && right.narrow(solver, low, null);
                case MAX -> left.narrow(solver, null, high) && right.narrow(solver, null, high);
                case DIVIDE -> dividend(solver, result);
                case REMAINDER, POWER -> true;
            };
        }

        private static boolean within(Solver solver, Term term, Interval range) {
            return term.narrow(solver, range.low(), range.high());
        }

        /** Narrows one factor of a product whose other factor is positive. */
        private static boolean factor(Solver solver, Term factor, Term other, Interval product) {
            Interval by = other.range(solver);
            BigDecimal low = product.low();
            BigDecimal high = product.high();
            return !by.startsAt(1)
                    || factor.narrow(
                            solver,
                            low == null
                                    ? null
                                    : quotient(low, low.signum() > 0 ? by.high() : by.low(), RoundingMode.FLOOR),
                            high == null
                                    ? null
                                    : quotient(high, high.signum() < 0 ? by.high() : by.low(), RoundingMode.CEILING));
        }

        private static @Nullable BigDecimal quotient(
                BigDecimal dividend, @Nullable BigDecimal divisor, RoundingMode outward) {
            return divisor == null ? null : dividend.divide(divisor, FINEST, outward);
        }

        private boolean dividend(Solver solver, Interval quotient) {
            BigDecimal divisor = right.range(solver).point();
            if (divisor == null || divisor.signum() <= 0) {
                return true;
            }
            BigDecimal beyond = Interval.apply(Operator.ADD, quotient.high(), BigDecimal.ONE);
            return left.narrow(
                    solver,
                    Interval.apply(Operator.MULTIPLY, quotient.low(), divisor),
                    Interval.apply(Operator.MULTIPLY, beyond, divisor));
        }

        @Override
        public IntStream slots() {
            return IntStream.concat(left.slots(), right.slots());
        }

        @Override
        public int decimals() {
            int first = left.decimals();
            int second = right.decimals();
            return switch (operator) {
                case MULTIPLY -> first + second;
                case DIVIDE, POWER -> first + second == 0 ? 0 : FINEST;
                default -> Math.max(first, second);
            };
        }
    }
}
