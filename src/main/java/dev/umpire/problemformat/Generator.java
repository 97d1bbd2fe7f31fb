package dev.umpire.problemformat;

import dev.umpire.description.Description;
import dev.umpire.description.generate.Input;
import dev.umpire.description.generate.Purpose;
import dev.umpire.description.structure.InvalidDescription;
import dev.umpire.problemformat.yaml.UmpireYaml;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What makes one input from a seed. */
public sealed interface Generator extends Part.Inputs {
    /** The file that is to blame for a bad input. */
    String path();

    /** The program that must be built first, if there is one. */
    Optional<String> program();

    /** The generator for inputs of one size. */
    Generator ofSize(long size);

    /** A program with the arguments that make it write one input, in which {@code {seed}} stands for the seed. */
    record Command(String path, List<String> arguments) implements Generator {
        public static final String SEED = "{seed}";
        public static final String SIZE = "{n}";

        @Override
        public Optional<String> program() {
            return Optional.of(path);
        }

        public List<String> argumentsFor(long seed) {
            return replaced(SEED, seed);
        }

        @Override
        public Command ofSize(long size) {
            return new Command(path, replaced(SIZE, size));
        }

        private List<String> replaced(String placeholder, long value) {
            return arguments.stream()
                    .map(argument -> argument.replace(placeholder, Long.toString(value)))
                    .toList();
        }
    }

    /**
     * The input's description, which runs no program.
     *
     * @param number of the secret case or of the drill; for {@link Purpose#GROWTH}, the size
     * @param sizeName the variable that grows; null for the largest count
     */
    record Described(
            Description description,
            Purpose purpose,
            long number,
            @Nullable String sizeName) implements Generator {
        public static Described graded(Description description) {
            return new Described(description, Purpose.GRADED, 0, null);
        }

        @Override
        public String path() {
            return UmpireYaml.PATH;
        }

        @Override
        public Optional<String> program() {
            return Optional.empty();
        }

        @Override
        public Described ofSize(long size) {
            return with(Purpose.GROWTH, size);
        }

        public Described with(Purpose other, long itsNumber) {
            return new Described(description, other, itsNumber, sizeName);
        }

        public Input generate(long seed) throws InvalidDescription {
            return purpose == Purpose.GROWTH
                    ? description.generator().enlargedTo(number, sizeName).generate(purpose, 0, seed)
                    : description.generator().generate(purpose, (int) number, seed);
        }
    }
}
