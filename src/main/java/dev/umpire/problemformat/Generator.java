package dev.umpire.problemformat;

import java.util.List;

/** A program with the arguments that make it write one input; {@code {seed}} stands for the seed. */
public record Generator(String program, List<String> arguments) implements Part.Inputs {
    public static final String SEED = "{seed}";
    public static final String SIZE = "{n}";

    public List<String> argumentsFor(long seed) {
        return replaced(SEED, seed);
    }

    /** The generator for inputs of one size. */
    public Generator ofSize(long size) {
        return new Generator(program, replaced(SIZE, size));
    }

    private List<String> replaced(String placeholder, long value) {
        return arguments.stream()
                .map(argument -> argument.replace(placeholder, Long.toString(value)))
                .toList();
    }
}
