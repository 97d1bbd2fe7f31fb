package dev.umpire.counterexample;

import dev.umpire.judge.Bytes;
import dev.umpire.judge.CaseMaker;
import dev.umpire.judge.ProblemFault;
import dev.umpire.judge.cases.SecretCases;
import dev.umpire.problemformat.Part;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.problemformat.testdata.TestCase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.SplittableRandom;

/** Makes inputs as a failed one was made, but from seeds that no graded input has. */
final class Twins {
    private Twins() {}

    /** Empty if no generator made the failed case, or that fails now. */
    static Optional<TestCase> of(SearchBase base, TestCase failed, int number, Path folder)
            throws IOException, InterruptedException {
        try {
            Optional<Part> part = partFor(base.problem(), failed.name());
            if (part.isEmpty()) {
                return Optional.empty();
            }
            long seed = new SplittableRandom(base.seed + number).nextLong(1, Long.MAX_VALUE);
            Path input = new CaseMaker(base.task.programs(), folder).validInput(part.get(), seed);
            return Files.size(input) > SearchBase.LARGEST_INPUT
                    ? Optional.empty()
                    : base.reference.caseOf(
                            SearchBase.textOf(Bytes.of(input)), CaseTemplate.of(failed, base.problem()), folder);
        } catch (ProblemFault generatorFailed) {
            return Optional.empty();
        }
    }

    /** A student's own input has the name of its part, and a generated secret case that of its recipe. */
    private static Optional<Part> partFor(ProblemPackage problem, String name) throws ProblemFault {
        for (Part part : problem.generatedParts()) {
            for (SecretCases.Recipe recipe : SecretCases.of(problem, part)) {
                if (recipe.name().equals(name)) {
                    return Optional.of(recipe.part());
                }
            }
        }
        return problem.part(name).filter(part -> part.generator().isPresent());
    }
}
