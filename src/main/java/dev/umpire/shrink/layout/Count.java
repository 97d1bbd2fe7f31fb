package dev.umpire.shrink.layout;

import dev.umpire.description.structure.Expr;
import dev.umpire.description.structure.Variable;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;

/** How often a list repeats. */
public sealed interface Count {
    /** The fields that it depends on. */
    default List<Integer> fields() {
        return List.of();
    }

    /** A multiple of a field's value, plus a constant. */
    record Linear(int field, int times, int plus) implements Count {
        @Override
        public List<Integer> fields() {
            return List.of(field);
        }
    }

    /** Any other expression, whose variables' slots are fields. */
    record Computed(Expr expression) implements Count {
        @Override
        public List<Integer> fields() {
            return expression.variables().stream().map(Variable::slot).toList();
        }
    }

    /** Until the line ends. */
    record ToLineEnd() implements Count {}

    /** Until the input ends, or only {@code lastLine} is left, which may be empty. */
    record ToEnd(String lastLine) implements Count {}

    /** The count for the fields' latest values. It is negative if it is not written, or cannot be computed. */
    default long valueFor(long[] values) {
        if (fields().stream()
                .anyMatch(field -> values[field] < -Integer.MAX_VALUE || values[field] > Integer.MAX_VALUE)) {
            return -1;
        }
        if (this instanceof Linear linear) {
            return linear.times() * values[linear.field()] + linear.plus();
        }
        try {
            return this instanceof Computed computed
                    ? computed.expression()
                            .value(Arrays.stream(values)
                                    .mapToObj(BigDecimal::valueOf)
                                    .toArray(BigDecimal[]::new))
                            .longValueExact()
                    : -1;
        } catch (ArithmeticException undefined) {
            return -1;
        }
    }
}
