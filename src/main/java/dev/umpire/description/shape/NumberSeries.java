package dev.umpire.description.shape;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws the numbers of one array or repeat, one after another, in a shape. */
public final class NumberSeries {
    private static final int MOST_FACTORED = 40;

    private final NumberShape shape;
    private final Chance chance;
    private final int count;
    private final List<BigDecimal> favourites = new ArrayList<>();
    private final List<BigDecimal> factored = new ArrayList<>();
    private @Nullable BigDecimal previous;

    /** {@code favourite} is the value that equal numbers take if they can, so that two arrays may share it. */
    public NumberSeries(NumberShape shape, int count, @Nullable BigDecimal favourite, Chance chance) {
        this.shape = shape;
        this.count = count;
        this.chance = chance;
        if (favourite != null) {
            favourites.add(favourite);
        }
    }

    /** {@code left} counts the numbers that are still to come, with this one. */
    public BigDecimal next(Span span, int left) {
        BigDecimal next = switch (shape) {
            case UNIFORM, NEAR_HIGHEST, UPPER_HALF -> span.uniform(chance);
            case LOWEST -> span.low();
            case HIGHEST -> span.high();
            case EQUAL -> favourite(0, span);
            case FEW -> favourite(chance.below(3), span);
            case NEGATIVE -> span.high().signum() < 0 ? span.uniform(chance) : span.ofAnyLength(chance);
            case ANY_LENGTH -> span.ofAnyLength(chance);
            case EDGES -> {
                if (count > 3 && left <= 2) {
                    yield left == 1 ? span.low() : span.high();
                }
                yield (count == 1 || left > 6) && chance.oneIn(5) ? factored(span) : span.edge(chance);
            }
            case FACTORS -> factored(span);
            case EXTREMES -> chance.oneIn(2) ? span.low() : span.high();
            case ASCENDING -> {
                Span rest = new Span(previous == null ? span.low() : span.clamp(previous), span.high());
                yield rest.low().add(rest.firstGap(left, chance));
            }
            case DESCENDING -> {
                Span rest = new Span(span.low(), previous == null ? span.high() : span.clamp(previous));
                yield rest.high().subtract(rest.firstGap(left, chance));
            }
        };
        previous = next;
        return next;
    }

    /** Primes are slow to find, so a long series repeats a few dozen such numbers. */
    private BigDecimal factored(Span span) {
        if (factored.size() == MOST_FACTORED) {
            return span.clamp(chance.among(factored));
        }
        factored.add(Factors.draw(span, chance));
        return factored.get(factored.size() - 1);
    }

    private BigDecimal favourite(int number, Span span) {
        while (favourites.size() <= number) {
            favourites.add(chance.oneIn(2) ? span.uniform(chance) : span.ofAnyLength(chance));
        }
        return span.clamp(favourites.get(number));
    }
}
