package dev.umpire.shrink.invent;

import dev.umpire.shrink.Shrinker;
import dev.umpire.shrink.infer.InputModel;
import dev.umpire.shrink.infer.Traits;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Draws the values of one input. Each field keeps to one style throughout, such as tiny numbers or two letters. */
final class Draws {
    /** How far from zero the numbers of each style go. The styles after these use a field's whole range. */
    private static final int[] REACH = {2, 3, 3, 5, 5, 10, 10, 30, 100, 1000};

    private static final int LONGEST_WORD = 5000;
    private static final int ANY_DIGITS = REACH.length;
    private static final int EXTREMES = REACH.length + 1;
    private static final int STYLES = REACH.length + 4;

    /** What one field does in this input. */
    private record Style(
            int reach, boolean obeys, boolean goesLower, boolean repeats, String letters, boolean copies) {}

    private final InputModel model;
    private final RandomGenerator random;
    private final int usualStyle;
    private final Map<Integer, Style> styles = new HashMap<>();
    private final List<BigDecimal> numbers = new ArrayList<>();
    private final List<String> words = new ArrayList<>();

    /** By field; null until it has had a number. */
    final @Nullable BigDecimal[] latest;

    Draws(InputModel model, RandomGenerator random) {
        this.model = model;
        this.random = random;
        this.usualStyle = random.nextInt(STYLES);
        this.latest = new BigDecimal[model.layout().fields()];
    }

    boolean oneIn(int times) {
        return random.nextInt(times) == 0;
    }

    <T> T among(List<T> some) {
        return some.get(random.nextInt(some.size()));
    }

    private Style styleOf(int field) {
        return styles.computeIfAbsent(
                field,
                unused -> new Style(
                        oneIn(4) ? random.nextInt(STYLES) : usualStyle,
                        !oneIn(5),
                        oneIn(8),
                        oneIn(3),
                        model.traits().get(field) instanceof Traits.OfWords word ? someOf(word.letters()) : "",
                        oneIn(4)));
    }

    /** Whether the field keeps to what was learned of it. */
    boolean obeys(int field) {
        return styleOf(field).obeys();
    }

    /** A letter that occurs several times is drawn more often. */
    private String someOf(String letters) {
        if (letters.isEmpty() || oneIn(3)) {
            return letters.isEmpty()
                    ? "a"
                    : letters + String.valueOf(letters.charAt(0)).repeat(random.nextInt(3));
        }
        int among = oneIn(2) ? Math.min(4, letters.length()) : letters.length();
        return random.ints(random.nextInt(2, 7), 0, among)
                .mapToObj(place -> String.valueOf(letters.charAt(place)))
                .collect(Collectors.joining());
    }

    void note(int field, BigDecimal number) {
        latest[field] = number;
        numbers.add(number);
    }

    void note(String word) {
        words.add(word);
    }

    /** A count from the least that was seen up to {@code most}, as far as earlier values allow. */
    BigDecimal count(int field, int most) {
        Traits.OfNumbers traits = (Traits.OfNumbers) model.traits().get(field);
        int seen = traits.low().min(BigDecimal.valueOf(Integer.MAX_VALUE)).intValue();
        int least = seen > Shrinker.TINY || (seen > most && oneIn(2))
                ? 1
                : seen - (styleOf(field).goesLower() ? 1 : 0);
        BigDecimal high = traits.high().min(BigDecimal.valueOf(most));
        BigDecimal low = BigDecimal.valueOf(Math.max(most > Shrinker.TINY ? high.intValue() * 19 / 20 : 0, least));
        return within(field, traits, low, high.max(low), 0);
    }

    BigDecimal number(int field) {
        Traits.OfNumbers traits = (Traits.OfNumbers) model.traits().get(field);
        Style style = styleOf(field);
        int decimals = traits.mostDecimals() == 0 || oneIn(2) ? 0 : random.nextInt(1, traits.mostDecimals() + 1);
        BigDecimal low = traits.low();
        BigDecimal high = traits.high();
        Traits.Index index = traits.index();
        BigDecimal things = index == null ? null : latest[index.field()];
        if (index != null && things != null) {
            BigDecimal first = BigDecimal.valueOf(index.first());
            return within(field, traits, low.min(first), things.add(first).subtract(BigDecimal.ONE), 0);
        } else if (style.repeats() && !numbers.isEmpty() && oneIn(2)) {
            BigDecimal earlier = among(numbers);
            if (earlier.compareTo(low) >= 0
                    && earlier.compareTo(high) <= 0
                    && earlier.scale() <= traits.mostDecimals()) {
                return earlier;
            }
        }
        if (style.goesLower()) {
            low = low.signum() > 0 ? BigDecimal.ZERO : high.negate().min(low);
        }
        if (style.reach() == EXTREMES) {
            BigDecimal end = oneIn(3)
                    ? low.add(BigDecimal.valueOf(random.nextInt(2)))
                    : high.subtract(BigDecimal.valueOf(random.nextInt(2)));
            return end.max(low).min(high).setScale(traits.mostDecimals(), RoundingMode.DOWN);
        } else if (style.reach() <= ANY_DIGITS) {
            BigDecimal reach = style.reach() == ANY_DIGITS
                    ? BigDecimal.TEN.pow(1
                            + random.nextInt(Math.max(
                                    1,
                                    high.abs()
                                            .max(low.abs())
                                            .toBigInteger()
                                            .toString()
                                            .length())))
                    : BigDecimal.valueOf(REACH[style.reach()]);
            low = low.compareTo(BigDecimal.ONE) > 0 && style.copies() ? BigDecimal.ONE : low;
            BigDecimal middle = BigDecimal.ZERO.max(low).min(high);
            low = low.max(middle.subtract(reach));
            high = high.min(middle.add(reach));
        }
        return within(
                field,
                traits,
                low,
                high,
                high.subtract(low).compareTo(BigDecimal.ONE) < 0 ? traits.mostDecimals() : decimals);
    }

    /** Draws again while the number breaks a relation to an earlier one. */
    private BigDecimal within(int field, Traits.OfNumbers traits, BigDecimal low, BigDecimal high, int decimals) {
        BigDecimal number = low;
        for (int tries = 0; tries < 12; tries++) {
            BigDecimal step = BigDecimal.ONE.movePointLeft(decimals);
            number = low.setScale(decimals, RoundingMode.CEILING)
                    .add(high.subtract(low)
                            .max(BigDecimal.ZERO)
                            .add(step)
                            .multiply(BigDecimal.valueOf(random.nextDouble())))
                    .setScale(decimals, RoundingMode.FLOOR);
            if (!obeys(field) || meets(traits, number)) {
                break;
            }
        }
        return number;
    }

    private boolean meets(Traits.OfNumbers traits, BigDecimal number) {
        return traits.bounds().stream().allMatch(bound -> {
            BigDecimal other = latest[bound.field()];
            return other == null || bound.relation().holds(number, other);
        });
    }

    String word(int field, int longest) {
        Traits.OfWords traits = (Traits.OfWords) model.traits().get(field);
        Style style = styleOf(field);
        BigDecimal given = traits.length() < 0 ? null : latest[traits.length()];
        if (given == null && !traits.words().isEmpty() && (traits.isChoice() || style.copies())) {
            return among(traits.words());
        } else if (given == null && style.repeats() && !words.isEmpty() && oneIn(2)) {
            return among(words);
        }
        int shortest = traits.shortest() == traits.longest() && traits.shortest() <= Shrinker.TINY
                ? traits.shortest()
                : Math.min(traits.shortest(), 1);
        int length = given != null
                ? given.intValue()
                : longest > Shrinker.TINY
                        ? Math.min(traits.longest(), longest)
                        : random.nextInt(shortest, Math.max(shortest, Math.min(traits.longest(), longest)) + 1);
        return IntStream.range(0, Math.min(length, LONGEST_WORD))
                .mapToObj(place -> String.valueOf(letter(field)))
                .collect(Collectors.joining());
    }

    char letter(int field) {
        String letters = styleOf(field).letters();
        return letters.charAt(random.nextInt(letters.length()));
    }
}
