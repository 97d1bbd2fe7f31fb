package dev.umpire.judge;

import dev.umpire.problemformat.Mode;
import dev.umpire.problemformat.Part;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.problemformat.TestCase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** What a package makes of an input that another revision of it gave out. */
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

    /** The package has no part that it could belong to. */
    record Unknown(String reason) implements Refused {}

    /** Works in the scratch folder {@code folder}. */
    static Renewal of(PackagePrograms programs, String partName, Path input, Path folder)
            throws ProblemFault, IOException, InterruptedException {
        return of(programs, Mode.OUTPUT, partName, input, folder);
    }

    /** The same for an input that was given out in that mode. */
    static Renewal of(PackagePrograms programs, Mode mode, String partName, Path input, Path folder)
            throws ProblemFault, IOException, InterruptedException {
        ProblemPackage problem = programs.problem();
        Part part = problem.part(partName).orElse(null);
        if (part == null || !problem.modes().contains(mode)) {
            return new Unknown(
                    "has no part " + partName + (mode == Mode.PLAY ? " that is played" : " that takes outputs"));
        }
        if (part.inputs() instanceof Part.Fixed fixed) {
            return Files.mismatch(input, fixed.testCase().input()) < 0
                    ? new Renewed(fixed.testCase())
                    : new Unknown("has another input for the part " + partName);
        }
        CaseMaker maker = new CaseMaker(programs, folder);
        Optional<CaseMaker.Objection> objection = maker.objectionTo(input, part.arguments(), null);
        if (objection.isPresent()) {
            return new Rejected(
                    Outcome.readable("rejects the input: " + objection.get().description()));
        }
        return new Renewed(part.caseOf(input, maker.answer(input, part.arguments())));
    }
}
