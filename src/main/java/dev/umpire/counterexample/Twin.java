package dev.umpire.counterexample;

import dev.umpire.judge.Bytes;
import dev.umpire.judge.CaseMaker;
import dev.umpire.judge.ProblemFault;
import dev.umpire.judge.cases.SecretCases;
import dev.umpire.problemformat.Generator;
import dev.umpire.problemformat.Part;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.problemformat.testdata.TestCase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;

/**
 * A case that is made as a failed one was, but from a seed that no graded input has.
 *
 * @param mayBeAlike whether an author's program made it, which may give nearly the same input for every seed
 */
record Twin(TestCase testCase, boolean mayBeAlike) {
    /** Empty if no generator made the failed case, or that fails now. */
    static Optional<Twin> of(SearchBase base, TestCase failed, int number, Path folder)
            throws IOException, InterruptedException {
        try {
            Optional<Part> part = partFor(base.problem(), failed.name());
            if (part.isEmpty()) {
                return Optional.empty();
            }
            long seed = new SplittableRandom(base.seed + number).nextLong(1, Long.MAX_VALUE);
            Path input = new CaseMaker(base.task.programs(), folder).validInput(part.get(), seed);
            if (Files.size(input) > SearchBase.LARGEST_INPUT) {
                return Optional.empty();
            }
            return base.reference
                    .caseOf(Bytes.of(input).text(), CaseTemplate.of(failed, base.problem()), folder)
                    .map(made -> new Twin(made, part.get().inputs() instanceof Generator.Command));
        } catch (ProblemFault generatorFailed) {
            return Optional.empty();
        }
    }

    /** The other secret cases from the author's program that made the failed case, if one did. */
    static List<TestCase> secretCasesLike(SearchBase base, TestCase failed) {
        try {
            Optional<Part> part =
                    partFor(base.problem(), failed.name()).filter(one -> one.inputs() instanceof Generator.Command);
            List<String> names = part.isEmpty()
                    ? List.of()
                    : SecretCases.of(base.problem(), part.get()).stream()
                            .map(SecretCases.Recipe::name)
                            .filter(name -> !name.equals(failed.name()))
                            .toList();
            return base.task
                    .cases()
                    .cases()
                    .filter(one -> names.contains(one.name()))
                    .toList();
        } catch (ProblemFault ofADescription) {
            return List.of();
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
