package dev.umpire.verify;

import dev.umpire.judge.CaseMaker;
import dev.umpire.judge.ProblemFault;
import dev.umpire.problemformat.Generator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Checks that a generator gives different inputs for different seeds, and the same input for the same seed. */
final class RepeatCheck {
    private static final int REPEATED = 3;

    /** An input with its seed. */
    record Seeded(long seed, Path input) {}

    /** The inputs that one generator has made; {@code label} is such as "part small". */
    record Made(Generator generator, String label, List<Seeded> inputs) {}

    private RepeatCheck() {}

    static void check(CheckContext context, Made made) throws IOException, InterruptedException {
        Generator generator = made.generator();
        List<Seeded> inputs = made.inputs();
        boolean isProgram = generator.program().isPresent();
        if (inputs.size() > 1
                && inputs.stream()
                        .allMatch(one -> context.digest(one.input())
                                .equals(context.digest(inputs.get(0).input())))) {
            context.error(
                    generator.path(),
                    "For " + made.label() + ", " + inputs.size() + " seeds all gave the same input. "
                            + (isProgram ? "Seed its random numbers with the {seed} argument." : "Loosen its rules."));
        }
        for (Seeded one : inputs.subList(0, isProgram ? Math.min(REPEATED, inputs.size()) : 0)) {
            if (!repeats(context, generator, one)) {
                context.error(
                        generator.path(),
                        "For " + made.label() + ", the seed " + one.seed()
                                + " gave another input the second time. Take all"
                                + " chance from the seed, and none from the clock or the order of a hash set.");
                break;
            }
        }
    }

    private static boolean repeats(CheckContext context, Generator generator, Seeded first)
            throws IOException, InterruptedException {
        try {
            return context.inScratch(folder -> Files.mismatch(
                            first.input(), new CaseMaker(context.programs(), folder).generate(generator, first.seed()))
                    < 0);
        } catch (ProblemFault failedThisTime) {
            return false;
        }
    }
}
