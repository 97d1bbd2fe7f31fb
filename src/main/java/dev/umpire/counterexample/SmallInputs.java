package dev.umpire.counterexample;

import dev.umpire.description.Description;
import dev.umpire.description.generate.Input;
import dev.umpire.description.generate.Purpose;
import dev.umpire.description.structure.InvalidDescription;
import dev.umpire.judge.Bytes;
import dev.umpire.problemformat.Generator;
import dev.umpire.problemformat.Part;
import dev.umpire.shrink.invent.Inventor;
import dev.umpire.shrink.invent.Variation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.apache.commons.io.function.Uncheck;

/**
 * An endless series of small inputs that owe nothing to any student, open input or secret case. It is the same in every
 * search on a revision, so the reference's answers are usually known already.
 */
final class SmallInputs {
    /** Where inputs come from. */
    private enum Source {
        PUBLIC,
        DESCRIBED,
        INVENTED,
        VARIED
    }

    /** The sizes that invented inputs take in turn. Small ones shrink quickly, and larger ones fail more often. */
    private static final int[] SIZES = {3, 5, 2, 4, 8, 3, 6, 12, 4, 7, 5, 20};

    /** Later on, every few inputs are just past a round size, where an array that is too short shows. */
    private static final int[] LARGER_SIZES = {60, 1100, 130, 300, 2100, 600};

    private static final int SMALL_ONES_FIRST = 30;
    private static final int LARGER_EVERY = 4;
    private static final int LONGEST_PARENT = 600;
    private static final int TRIES_FOR_A_NEW_INPUT = 50;

    private final SearchBase base;
    private final RandomGenerator random;
    private final List<Generator.Described> described = new ArrayList<>();
    private final List<String> parents;
    private final Set<String> seen = new HashSet<>();
    private final Map<Source, Integer> drawn = new EnumMap<>(Source.class);
    private final Map<Source, Integer> valid = new EnumMap<>(Source.class);
    private Source latest = Source.PUBLIC;

    SmallInputs(SearchBase base) {
        this.base = base;
        this.random = new SplittableRandom(base.seed);
        this.parents = new ArrayList<>(base.publicInputs.stream()
                .filter(input -> input.length() <= LONGEST_PARENT)
                .toList());
        for (Part part : base.problem().parts()) {
            if (part.inputs() instanceof Generator.Described generator) {
                described.add(generator);
            }
        }
        Description description = base.problem().umpire().description();
        if (described.isEmpty() && description != null) {
            described.add(Generator.Described.graded(description));
        }
    }

    /** Empty when nothing new turns up. The input is not yet validated. */
    Optional<String> next() {
        for (int tries = 0; tries < TRIES_FOR_A_NEW_INPUT; tries++) {
            Optional<Source> source = Arrays.stream(Source.values())
                    .filter(this::isLeft)
                    .min(Comparator.comparingDouble(one -> (drawn.getOrDefault(one, 0) + 1) / shareOf(one)));
            if (source.isEmpty()) {
                break;
            }
            latest = source.get();
            Optional<String> input =
                    draw(drawn.merge(latest, 1, Integer::sum) - 1).filter(seen::add);
            if (input.isPresent()) {
                return input;
            }
        }
        return Optional.empty();
    }

    /** Tells that the latest input is valid. */
    void confirm(String input) {
        valid.merge(latest, 1, Integer::sum);
        if (input.length() <= LONGEST_PARENT) {
            parents.add(input);
        }
    }

    private boolean isLeft(Source source) {
        return switch (source) {
            case PUBLIC -> drawn.getOrDefault(source, 0) < base.publicInputs.size();
            case DESCRIBED -> !described.isEmpty();
            case INVENTED -> base.canValidate;
            case VARIED -> base.canValidate && !parents.isEmpty();
        };
    }

    /** A source whose inputs are mostly refused gets fewer turns. */
    private double shareOf(Source source) {
        double share = switch (source) {
            case PUBLIC -> 2;
            case DESCRIBED -> 4;
            case INVENTED -> 2;
            case VARIED -> 1;
        };
        return share * Math.max(0.1, (valid.getOrDefault(source, 0) + 3.0) / (drawn.getOrDefault(source, 0) + 3));
    }

    private Optional<String> draw(int number) {
        return switch (latest) {
            case PUBLIC -> Optional.of(base.publicInputs.get(number));
            case DESCRIBED -> generated(number);
            case INVENTED ->
                number >= SMALL_ONES_FIRST && number % LARGER_EVERY == 0
                        ? Inventor.invent(base.model, random, LARGER_SIZES[number / LARGER_EVERY % LARGER_SIZES.length])
                        : Inventor.invent(base.model, random, SIZES[(number + number / SIZES.length) % SIZES.length]);
            case VARIED -> Optional.of(Variation.of(base.model, parents.get(random.nextInt(parents.size())), random));
        };
    }

    /** Every third input has many tests or a larger one, where the description allows that. */
    private Optional<String> generated(int number) {
        Generator.Described generator = described.get(number % described.size());
        try {
            Input input = generator
                    .with(number % 3 == 2 ? Purpose.SPARE : Purpose.DRILL, number + 1L)
                    .generate(random.nextLong());
            Bytes bytes = input::open;
            return Optional.of(Uncheck.get(bytes::text));
        } catch (InvalidDescription onlyValidates) {
            described.remove(generator);
            return Optional.empty();
        }
    }
}
