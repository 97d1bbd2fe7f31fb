package dev.umpire.counterexample;

import java.util.random.RandomGenerator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import dev.umpire.description.Description;
import dev.umpire.problemformat.Generator;
import java.util.HashSet;
import dev.umpire.description.generate.Input;
import dev.umpire.description.structure.InvalidDescription;
import dev.umpire.shrink.invent.Inventor;
import java.util.List;
import java.util.Optional;
import dev.umpire.problemformat.Part;
import dev.umpire.description.generate.Purpose;
import java.util.Set;
import java.util.SplittableRandom;
import org.apache.commons.io.function.Uncheck;
import dev.umpire.shrink.invent.Variation;
/**
 * An endless series of small inputs that owe nothing to any student, open input or secret case. It is the same in every
 * search on a revision, so the reference's answers are usually known already.
 */
final class Stock {
    /** Where inputs come from. */
    private enum Source {
        PUBLIC,
        DESCRIBED,
        INVENTED,
        VARIED
    }

    /** The sizes that invented inputs take in turn. Small ones shrink quickly, and larger ones fail more often. */
    private static final int[] SIZES = {3, 5, 2, 4, 8, 3, 6, 12, 4, 7, 5, 20};

    private static final int LONGEST_PARENT = 600;
    private static final int TRIES_FOR_A_NEW_INPUT = 50;

    private final SearchBase base;
    private final RandomGenerator random;
    private final List<Generator.Described> described = new ArrayList<>();
    private final List<String> parents;
    private final Set<String> seen = new HashSet<>();
    private final int[] drawn = new int[Source.values().length];
    private final int[] valid = new int[Source.values().length];
    private Source latest = Source.PUBLIC;

    Stock(SearchBase base) {
        this.base = base;
        this.random = new SplittableRandom(base.seed);
        this.parents = new ArrayList<>(base.publicInputs.stream().filter(input -> input.length() <= LONGEST_PARENT).toList());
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
                    .min(Comparator.comparingDouble(one -> (drawn[one.ordinal()] + 1) / shareOf(one)));
            if (source.isEmpty()) {
                break;
            }
            latest = source.get();
            Optional<String> input = draw(drawn[latest.ordinal()]++).filter(seen::add);
            if (input.isPresent()) {
                return input;
            }
        }
        return Optional.empty();
    }

    /** Tells that the latest input is valid. */
    void confirm(String input) {
        valid[latest.ordinal()]++;
        if (input.length() <= LONGEST_PARENT) {
            parents.add(input);
        }
    }

    private boolean isLeft(Source source) {
        return switch (source) {
            case PUBLIC -> drawn[source.ordinal()] < base.publicInputs.size();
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
        return share * Math.max(0.1, (valid[source.ordinal()] + 3.0) / (drawn[source.ordinal()] + 3));
    }

    private Optional<String> draw(int number) {
        return switch (latest) {
            case PUBLIC -> Optional.of(base.publicInputs.get(number));
            case DESCRIBED -> generated(number);
            case INVENTED -> Inventor.invent(base.model, random, SIZES[number % SIZES.length]);
            case VARIED -> Optional.of(Variation.of(base.model, parents.get(random.nextInt(parents.size())), random));
        };
    }

    /** Every third input has many tests or a larger one, where the description allows that. */
    private Optional<String> generated(int number) {
        Generator.Described generator = described.get(number % described.size());
        try {
            Input input = generator.with(number % 3 == 2 ? Purpose.SPARE : Purpose.DRILL, number + 1L).generate(random.nextLong());
            return Optional.of(Uncheck.get(() -> SearchBase.textOf(input::open)));
        } catch (InvalidDescription onlyValidates) {
            described.remove(generator);
            return Optional.empty();
        }
    }
}
