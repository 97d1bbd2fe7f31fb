package dev.umpire.description.structure;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An arithmetic expression. The parser gives one with names, and binding replaces those with variables. */
public sealed interface Expr {
    Expr ZERO = of(0);
    Expr ONE = of(1);

    /** Computes it from the variables' values, by slot. It throws {@link ArithmeticException} where it is undefined. */
    BigDecimal value(BigDecimal[] values);

    /** A number. If it was written as a calculation, such as {@code 10^5}, then {@code written} is that. */
    record Constant(BigDecimal number, @Nullable Expr written) implements Expr {
        @Override
        public BigDecimal value(BigDecimal[] values) {
            return number;
        }
    }

    /** A name at a position in its line, alone or within {@code len()}. */
    record Name(String name, int position, boolean length) implements Expr {
        @Override
        public BigDecimal value(BigDecimal[] values) {
            throw new IllegalStateException(name + " is not bound");
        }
    }

    /** The total of a term, which may only be a whole side of a comparison. */
    record Sum(Expr term, int position) implements Expr {
        @Override
        public BigDecimal value(BigDecimal[] values) {
            throw new IllegalStateException("A sum is a rule of its own");
        }
    }

    /** A number's value, or a word's length. */
    record Read(Variable variable) implements Expr {
        @Override
        public BigDecimal value(BigDecimal[] values) {
            return values[variable.slot()];
        }
    }

    /** The negative of a number, or its absolute value. */
    record Signed(boolean absolute, Expr operand) implements Expr {
        @Override
        public BigDecimal value(BigDecimal[] values) {
            BigDecimal number = operand.value(values);
            return absolute ? number.abs() : number.negate();
        }
    }

    /** An operator with its operands. */
    record Binary(Operator operator, Expr left, Expr right) implements Expr {
        @Override
        public BigDecimal value(BigDecimal[] values) {
            return operator.apply(left.value(values), right.value(values));
        }
    }

    static Expr of(long number) {
        return new Constant(BigDecimal.valueOf(number), null);
    }

    default Expr with(Operator operator, Expr right) {
        return new Binary(operator, this, right);
    }

    /** The parts of that type, from left to right. */
    default <T extends Expr> List<T> all(Class<T> type) {
        return parts().filter(type::isInstance).map(type::cast).toList();
    }

    private Stream<Expr> parts() {
        Stream<Expr> inner = Stream.empty();
        if (this instanceof Binary binary) {
            inner = Stream.of(binary.left(), binary.right());
        } else if (this instanceof Signed signed) {
            inner = Stream.of(signed.operand());
        } else if (this instanceof Sum sum) {
            inner = Stream.of(sum.term());
        }
        return Stream.concat(Stream.of(this), inner.flatMap(Expr::parts));
    }

    default List<Variable> variables() {
        return all(Read.class).stream().map(Read::variable).distinct().toList();
    }

    /** Replaces each name with its variable, which {@code byName} must have. */
    default Expr bound(Map<String, Variable> byName) {
        if (this instanceof Name name) {
            return new Read(requireNonNull(byName.get(name.name())));
        } else if (this instanceof Binary binary) {
            return new Binary(
                    binary.operator(),
                    binary.left().bound(byName),
                    binary.right().bound(byName));
        } else if (this instanceof Signed signed) {
            return new Signed(signed.absolute(), signed.operand().bound(byName));
        }
        return this;
    }
}
