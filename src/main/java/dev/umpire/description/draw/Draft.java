package dev.umpire.description.draw;

import dev.umpire.description.shape.Chance;
import dev.umpire.description.shape.Shape;
import dev.umpire.description.shape.Span;
import dev.umpire.description.shape.WordShape;
import dev.umpire.description.solve.Feasibility;
import dev.umpire.description.solve.Interval;
import dev.umpire.description.solve.Solver;
import dev.umpire.description.structure.Operator;
import dev.umpire.description.structure.Variable;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The test that is being drawn: its shape, its latest values, and the search for values that the rules allow. */
final class Draft {
    private static final int NEAR = 2;
    private static final int FAR = 2000;
    private static final int RANDOM_TRIES = 30;

    final Plan plan;
    final Solver solver;
    final Chance chance;
    final Shape shape;
    final Echoes echoes;
    final WordShape.Motif motif;

    /** How far from zero the numbers of a narrow test go. */
    final int reach;

    /** By slot. A word's number is its length. */
    final BigDecimal[] numbers;

    final byte[][] words;

    /** Large sizes are cut to this share of their range, which is below 1 after a dead end. */
    final double fullness;

    Draft(Plan plan, Solver solver, Chance chance, Shape shape, double fullness) {
        this.plan = plan;
        this.solver = solver;
        this.chance = chance;
        this.shape = shape;
        this.fullness = fullness;
        this.echoes = new Echoes(chance);
        this.motif = WordShape.Motif.of(chance);
        this.reach = chance.among(List.of(2, 4, 8, 8, 19));
        this.numbers = new BigDecimal[plan.structure().variables().size()];
        this.words = new byte[numbers.length][];
    }

    DeadEnd deadEnd(Variable variable) {
        return DeadEnd.at(variable, plan.structure());
    }

    /** The values that the variable may still take, counted in its last decimal place. */
    Span allowed(Variable variable) throws DeadEnd {
        Interval range = solver.range(variable.slot());
        if (range.low() == null || range.high() == null) {
            throw DeadEnd.always(Feasibility.unbounded(variable, range));
        }
        return new Span(unitsOf(range.low(), variable), unitsOf(range.high(), variable));
    }

    static BigDecimal unitsOf(BigDecimal number, Variable variable) {
        return variable.decimals() == 0 ? number : number.movePointRight(variable.decimals());
    }

    /** Gives the variable this many of its units, if the rules allow. */
    boolean assign(Variable variable, BigDecimal units) {
        BigDecimal number = variable.decimals() == 0 ? units : units.movePointLeft(variable.decimals());
        numbers[variable.slot()] = number;
        return solver.assign(variable.slot(), number);
    }

    /** Gives the variable the value {@code wanted} or, if the rules forbid that, one near it. Returns it in units. */
    BigDecimal settle(Role role, BigDecimal wanted) throws DeadEnd {
        if (assign(role.variable(), wanted)) {
            return wanted;
        }
        return search(role, wanted, () -> true).orElseThrow(() -> deadEnd(role.variable()));
    }

    /** Like {@link #settle}, for a value after which {@code suits} must hold too. If it finds none, nothing has changed. */
    Optional<BigDecimal> search(Role role, BigDecimal wanted, BooleanSupplier suits) throws DeadEnd {
        Span span = allowed(role.variable());
        Predicate<BigDecimal> works = units -> {
            int mark = solver.mark();
            boolean fits = !solver.isExhausted()
                    && span.contains(units)
                    && assign(role.variable(), units)
                    && suits.getAsBoolean();
            solver.undo(mark);
            solver.waste(1);
            return fits;
        };
        BigDecimal start = span.clamp(wanted);
        Optional<BigDecimal> found = Stream.concat(Stream.of(start), multiplesNear(role, start))
                .filter(works)
                .findFirst()
                .or(() -> neighbour(start, role.isPrime() ? FAR : NEAR, span, works))
                .or(() ->
                        anywhere(span, works).map(far -> approach(far, start, role.sequence() == null ? 64 : 6, works)))
                .or(() -> neighbour(start, FAR, span, works));
        if (found.isPresent() && assign(role.variable(), found.get())) {
            solver.reward();
            return found;
        }
        return Optional.empty();
    }

    private Stream<BigDecimal> multiplesNear(Role role, BigDecimal wanted) {
        return role.multiples().stream().flatMap(multiple -> {
            BigDecimal modulus = solver.range(multiple.modulus()).point();
            BigDecimal remainder = solver.range(multiple.remainder()).point();
            if (modulus == null
                    || remainder == null
                    || modulus.signum() == 0
                    || role.variable().decimals() > 0) {
                return Stream.empty();
            }
            BigDecimal below = wanted.subtract(Operator.REMAINDER.apply(wanted.subtract(remainder), modulus));
            return Stream.of(below, below.add(modulus)).map(number -> number.setScale(0, RoundingMode.FLOOR));
        });
    }

    private static Optional<BigDecimal> neighbour(
            BigDecimal start, int farthest, Span span, Predicate<BigDecimal> works) {
        for (int distance = 1; distance <= farthest; distance++) {
            BigDecimal below = start.subtract(BigDecimal.valueOf(distance));
            BigDecimal above = start.add(BigDecimal.valueOf(distance));
            if (!span.contains(below) && !span.contains(above)) {
                break;
            } else if (works.test(below)) {
                return Optional.of(below);
            } else if (works.test(above)) {
                return Optional.of(above);
            }
        }
        return Optional.empty();
    }

    private Optional<BigDecimal> anywhere(Span span, Predicate<BigDecimal> works) {
        for (int tried = 0; tried < RANDOM_TRIES; tried++) {
            BigDecimal candidate = switch (tried) {
                case 3 -> span.clamp(0);
                case 4 -> span.low();
                case 5 -> span.high();
                default -> tried % 2 == 0 ? span.uniform(chance) : span.ofAnyLength(chance);
            };
            if (works.test(candidate)) {
                return Optional.of(candidate);
            }
        }
        return Optional.empty();
    }

    /** Bisects from a value that works towards one that does not. */
    private static BigDecimal approach(BigDecimal working, BigDecimal failing, int steps, Predicate<BigDecimal> works) {
        BigDecimal good = working;
        BigDecimal bad = failing;
        for (int step = 0; step < steps && good.subtract(bad).abs().compareTo(BigDecimal.ONE) > 0; step++) {
            BigDecimal middle = good.add(bad).divide(BigDecimal.valueOf(2), 0, RoundingMode.FLOOR);
            if (works.test(middle)) {
                good = middle;
            } else {
                bad = middle;
            }
        }
        return good;
    }
}
