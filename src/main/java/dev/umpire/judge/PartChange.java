package dev.umpire.judge;

import dev.umpire.problemformat.Generator;
import dev.umpire.problemformat.Part;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.problemformat.Validators;
import dev.umpire.problemformat.testdata.CaseArguments;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;

/** Which of a part's programs are the same in two revisions. It compares files, and runs nothing. */
public record PartChange(
        boolean sameGenerator,
        boolean sameReference,
        boolean sameInputValidators,
        boolean sameOutputValidators,
        boolean sameArguments) {
    private static final String INCLUDED = "include";

    public static PartChange between(ProblemPackage before, PackagePrograms after, String part) throws IOException {
        Optional<Part> old = before.part(part);
        Optional<Part> next = after.problem().part(part);
        Optional<Generator> generator = next.flatMap(Part::generator);
        String reference = after.problem().umpire().reference();
        return new PartChange(
                generator.isPresent()
                        && generator.equals(old.flatMap(Part::generator))
                        && (generator.get().program().isEmpty()
                                || sameFiles(before, after, generator.get().path())),
                reference != null
                        && reference.equals(before.umpire().reference())
                        && old.map(Part::arguments)
                                .map(CaseArguments::solution)
                                .equals(next.map(Part::arguments).map(CaseArguments::solution))
                        && sameFiles(before, after, reference)
                        && sameFiles(before, after, INCLUDED),
                after.hasSame(Validators::input, before)
                        && old.map(Part::description).equals(next.map(Part::description)),
                after.hasSame(Validators::output, before),
                old.map(Part::arguments).equals(next.map(Part::arguments)));
    }

    private static boolean sameFiles(ProblemPackage before, PackagePrograms after, String path) throws IOException {
        boolean existed = Files.exists(before.root().resolve(path));
        return existed == Files.exists(after.problem().root().resolve(path))
                && (!existed || after.hasSame(unused -> List.of(path), before));
    }

    /** The format is unchanged if the same program writes the inputs, or the same programs read them. */
    public boolean keepsInputFormat() {
        return sameGenerator || (sameReference && sameOutputValidators);
    }

    boolean sameInputValidation() {
        return sameInputValidators && sameArguments;
    }

    public boolean sameOutputValidation() {
        return sameOutputValidators && sameArguments;
    }
}
