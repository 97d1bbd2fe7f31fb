package dev.umpire.verify;

import dev.umpire.judge.CaseMaker;
import dev.umpire.judge.ProblemFault;
import dev.umpire.problemformat.Growth;
import dev.umpire.problemformat.Numbers;
import dev.umpire.run.Ending;
import dev.umpire.run.Limits;
import dev.umpire.run.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;

/** Compares the growth of the reference's running time with what {@code umpire.yaml} expects. */
final class GrowthCheck {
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

    private GrowthCheck(CheckContext context, Growth growth, String reference) throws IOException {
        this.context = context;
        this.growth = growth;
        this.reference = reference;
        this.folder = context.newFolder();
    }

    static void check(CheckContext context, Builds builds) throws IOException, InterruptedException {
        Growth growth = context.problem().umpire().growth();
        String reference = builds.reference();
        if (growth != null && reference != null && builds.canRun(growth.generator())) {
            new GrowthCheck(context, growth, reference).check();
        }
    }

    private void check() throws IOException, InterruptedException {
        context.announce("Measuring growth", 0, 1);
        Optional<GrowthCurve.Fit> fit = context.problem().type().interactive()
                ? Optional.empty()
                : GrowthCurve.measure(this::time, growth.exponent());
        if (fit.isEmpty()) {
            context.info(
                    reference, "Its growth could not be told: no size that can be run takes long enough. " + obstacle);
            return;
        }
        report(fit.get());
    }

    private void report(GrowthCurve.Fit fit) {
        String basis = String.format(
                Locale.ROOT,
                "from n = %d to %d; growth.expect is %s, with the exponent %s.",
                fit.smallest(),
                fit.largest(),
                growth.expect(),
                Numbers.plain(growth.exponent()));
        String found = String.format(Locale.ROOT, "Its growth has the exponent %.2f, fitted %s", fit.exponent(), basis);
        switch (fit.result()) {
            case AS_EXPECTED -> context.info(reference, found);
            case STEEPER, FLATTER -> context.warning(reference, found + " Mend whichever is wrong.");
            case UNCLEAR ->
                context.info(
                        reference,
                        String.format(
                                Locale.ROOT,
                                "Its growth could not be told: the exponent came out between %.2f and %.2f, fitted %s %s",
                                Collections.min(fit.exponents()),
                                Collections.max(fit.exponents()),
                                basis,
                                (obstacle + " A quieter machine may give a clearer result.").strip()));
        }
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
    private OptionalDouble time(long size) throws IOException, InterruptedException {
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
