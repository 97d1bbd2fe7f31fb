package dev.umpire.judge;

import dev.umpire.problemformat.Generator;
import dev.umpire.problemformat.Mode;
import dev.umpire.problemformat.Part;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.problemformat.testdata.TestCase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * The result of asking a revision to answer an input that another revision gave out.
 *
 * <p>A reference that is given an input in another format often prints nonsense and exits with 0. So it is run only on
 * an input that an input validator accepts, or that is known to be in its format.
 */
public sealed interface Renewal {
    /** The input with this package's answer. */
    record Renewed(TestCase testCase) implements Renewal {}

    /** The package cannot judge the input. */
    sealed interface Refused extends Renewal {
        /** For staff; it completes "The revision ...". */
        String reason();
    }

    /** An input validator refuses it. */
    record Rejected(String reason) implements Refused {}

    /** The package has no part that it could belong to, or nothing shows that it is in the package's format. */
    record Unknown(String reason) implements Refused {}

    /** An input that was given out, with the seed that it was made from. */
    record Given(String part, Mode mode, long seed, Path input) {}

    /** Works in the scratch folder {@code folder}. */
    static Renewal of(PackagePrograms programs, PartChange change, Given given, Path folder)
            throws ProblemFault, IOException, InterruptedException {
        ProblemPackage problem = programs.problem();
        Path input = given.input();
        Part part = problem.part(given.part()).orElse(null);
        if (part == null || !problem.modes().contains(given.mode())) {
            return new Unknown("has no part " + given.part()
                    + (given.mode() == Mode.PLAY ? " that is played" : " that takes outputs"));
        }
        if (part.inputs() instanceof Part.Fixed fixed) {
            return Files.mismatch(input, fixed.testCase().input()) < 0
                    ? new Renewed(fixed.testCase())
                    : new Unknown("has another input for the part " + given.part());
        }
        CaseMaker maker = new CaseMaker(programs, folder);
        // Validators that have not changed accepted the input when it was made.
        Optional<String> objection = change.sameInputValidation() ? Optional.empty() : maker.objectionTo(input, part);
        if (objection.isPresent()) {
            return new Rejected(Outcome.readable("rejects the input: " + objection.get()));
        }
        if (!change.keepsInputFormat() && !validatesInputs(programs) && !makesAgain(maker, part, given)) {
            return new Unknown("would not make this input, and has no input validator to accept it");
        }
        return new Renewed(part.caseOf(input, maker.answer(input, part.arguments())));
    }

    /** A validator in a language that does not run here is passed over, and so has accepted nothing. */
    private static boolean validatesInputs(PackagePrograms programs)
            throws ProblemFault, IOException, InterruptedException {
        if (programs.problem().umpire().description() != null) {
            return true;
        }
        for (String validator : programs.problem().validators().input()) {
            try {
                programs.build(validator);
                return true;
            } catch (ProblemFault fault) {
                if (!fault.isUnsupported()) {
                    throw fault;
                }
            }
        }
        return false;
    }

    private static boolean makesAgain(CaseMaker maker, Part part, Given given)
            throws IOException, InterruptedException {
        Optional<Generator> generator = part.generator();
        try {
            return generator.isPresent()
                    && Files.mismatch(given.input(), maker.generate(generator.get(), given.seed())) < 0;
        } catch (ProblemFault makesNothing) {
            return false;
        }
    }
}
