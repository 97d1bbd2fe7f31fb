package dev.umpire.verify;

import dev.umpire.judge.CaseMaker;
import dev.umpire.judge.ProblemFault;
import dev.umpire.problemformat.Growth;
import dev.umpire.run.Ending;
import dev.umpire.run.Limits;
import dev.umpire.run.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalDouble;

/** Times the reference on inputs of any size, and remembers what kept it from going further. */
final class GrowthTimer implements GrowthCurve.Stopwatch {
    private static final long LARGEST_INPUT_BYTES = 64 << 20;
    private static final Duration SLOWEST_GENERATOR = Duration.ofSeconds(5);
    private static final Duration SLOWEST_RUN = Duration.ofSeconds(20);

    private final CheckContext context;
    private final Growth growth;
    private final String reference;
    private final Path folder;
    private final Map<Long, Path> inputs = new HashMap<>();

    /** The smallest size that is too large to generate. */
    private long tooLarge = Long.MAX_VALUE;

    private String obstacle = "";

    GrowthTimer(CheckContext context, Growth growth, String reference) throws IOException {
        this.context = context;
        this.growth = growth;
        this.reference = reference;
        this.folder = context.newFolder();
    }

    /** A sentence, or nothing. */
    String obstacle() {
        return obstacle;
    }

    private Path generate(long size) throws ProblemFault, IOException, InterruptedException {
        long started = System.nanoTime();
        Path input = new CaseMaker(context.programs(), folder)
                .generate(growth.generator().ofSize(size), SeededCases.seed(0));
        if (Files.size(input) > LARGEST_INPUT_BYTES / 4 || System.nanoTime() - started > SLOWEST_GENERATOR.toNanos()) {
            tooLarge = Math.min(tooLarge, size + 1);
            obstacle = "Past n = " + size + " the input is too large, or too slow to make.";
        }
        return Files.move(input, folder.resolve("input-" + size));
    }

    /** The inputs are not validated, because sizes must often pass the problem's limits to outweigh the start-up. */
    @Override
    public OptionalDouble time(long size) throws IOException, InterruptedException {
        if (size >= tooLarge) {
            return OptionalDouble.empty();
        }
        try {
            Path input = inputs.get(size);
            if (input == null) {
                input = generate(size);
                inputs.put(size, input);
            }
            Limits limits =
                    Limits.of(SLOWEST_RUN, context.problem().limits().validationMemoryBytes(), 4 * LARGEST_INPUT_BYTES);
            Ending ending = context.programs()
                    .runner()
                    .run(new Run(context.programs().build(reference), input, folder.resolve("printed"), limits));
            if (ending.exitedWith(0)) {
                return OptionalDouble.of(ending.cpuTime().toMillis() / 1000.0);
            }
            obstacle = "At n = " + size + " it " + ending.description();
        } catch (ProblemFault fault) {
            obstacle = "At n = " + size + ", " + fault.getMessage();
        }
        return OptionalDouble.empty();
    }
}
