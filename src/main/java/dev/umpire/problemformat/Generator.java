package dev.umpire.problemformat;

import java.util.List;

/** A program with the arguments that make it write one input; {@code {seed}} stands for the seed. */
public record Generator(String program, List<String> arguments) {
    static final String SEED = "{seed}";

    public List<String> argumentsFor(long seed) {
        return arguments.stream()
                .map(argument -> argument.replace(SEED, Long.toString(seed)))
                .toList();
    }
}
